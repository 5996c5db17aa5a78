@"%~dp0cardnight-python\python.exe" -m cardnight %*
