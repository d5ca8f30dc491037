"""What the kernels and servers that tests start inherit, the notebooks' kernels among them."""

import os
import signal
from pathlib import Path

os.environ["VIKINGS_SEED"] = "0"
os.environ["PYTHONSTARTUP"] = str(Path(__file__).parent / "tests/support/strict_kernel.py")
# A shell starts a background job with Ctrl+C ignored, and its servers would ignore it too.
signal.signal(signal.SIGINT, signal.default_int_handler)
