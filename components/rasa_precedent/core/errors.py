"""The error that users read."""


class PrecedentError(Exception):
    """A fault that the user can mend. Its message says where, what and how, and is shown without a traceback."""
