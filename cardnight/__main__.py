import sys

from cardnight.command import main

sys.exit(main())
