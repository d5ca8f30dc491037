"""Run as a kernel starts: a warning from a notebook's cell, or from our code, is an error."""

import warnings

warnings.filterwarnings("error", module=r"(__main__|vikinglib\w*|widgets)(\.|$)")
