"""Building dist/Cardnight-Setup.exe on Linux. None of this is in the wheel or the installer."""
