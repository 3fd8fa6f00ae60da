"""The errors that ozet raises. Each message is one line that can be shown to a user."""


class OzetError(Exception):
    """The base of every error that ozet raises on purpose."""


class InputError(OzetError, ValueError):
    """An article or a corpus is missing, empty or unreadable."""


class TooLargeError(InputError):
    """An article is past the limits."""


class OptionError(OzetError, ValueError):
    """A length, a language or a training setting is not valid."""


class ModelError(OzetError):
    """A model is missing, damaged or of a newer format, or could not be trained."""


class DivergedError(ModelError):
    """The loss or its gradient stopped being a number."""


def first_line(error: BaseException) -> str:
    """Another library's error, cut down to fit in one of ours."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return next(iter(str(error).strip().splitlines()), type(error).__name__)
