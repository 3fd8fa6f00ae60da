"""Where the summarizers that release 0.1 pickled look for their model's class."""

from typing import Any

from ozet.storage import portable


class Portable(portable.Portable):
    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _loaded=None)
        if isinstance(self._source, str):  # A name stands for today's bundled model.
            self.fingerprint = portable.fingerprint(self._source)
