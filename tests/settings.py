"""The real settings, pointed at a scratch folder so that no test can touch a real club."""

import atexit
import os
import shutil
import tempfile

_scratch = tempfile.mkdtemp(prefix="cardnight-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
os.environ["CARDNIGHT_DATA"] = _scratch
os.environ.pop("CARDNIGHT_URL", None)
os.environ["CARDNIGHT_HOSTS"] = "testserver,cardnight.test"
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright runs an event loop in the tests' thread

from cardnight.settings import *  # noqa: E402, F403
from cardnight.settings import DATA_FOLDER, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "test.sqlite3")}
    # Nothing here need outlast a power cut. The crash tests run the real command and settings.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
