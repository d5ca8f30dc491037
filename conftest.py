"""What the kernels and servers that tests start inherit, the notebooks' kernels among them."""

import os
from pathlib import Path

os.environ["VIKINGS_SEED"] = "0"
os.environ["PYTHONSTARTUP"] = str(Path(__file__).parent / "tests/support/strict_kernel.py")
