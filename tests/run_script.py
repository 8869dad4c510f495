"""Runs one test script for CTest. Exit status 77 says that all of its tests were skipped."""

import sys
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "tools" / "capture"))

script = HERE / sys.argv[1]
tests = unittest.TestLoader().discover(str(script.parent), pattern=script.name)
result = unittest.TextTestRunner(verbosity=2).run(tests)
if not result.wasSuccessful() or tests.countTestCases() == 0:
    sys.exit(1)
sys.exit(77 if len(result.skipped) >= result.testsRun else 0)
