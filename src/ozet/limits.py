"""How large one article may be."""

from ozet.errors import Notice, TooLargeError

_MEGABYTE = 2**20
MOST_TEXT_BYTES = 5 * _MEGABYTE
MOST_FILE_BYTES = 50 * _MEGABYTE


def text_size(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="surrogatepass"))


def check_text_size(size: int) -> None:
    if size > MOST_TEXT_BYTES:
        line = "too large: an article may have {megabytes} MB of text"
        raise TooLargeError(Notice("text_size", line, megabytes=MOST_TEXT_BYTES // _MEGABYTE))


def check_file_size(size: int, state: str = "") -> None:
    if size > MOST_FILE_BYTES:
        line = "too large: an article's file may be {megabytes} MB" + state
        raise TooLargeError(Notice("file_size", line, megabytes=MOST_FILE_BYTES // _MEGABYTE))
