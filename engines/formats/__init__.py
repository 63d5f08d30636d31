"""Reading and writing games: PGN, JSON, GGF, SGF, WTHOR and loose text.

`gamefile` is the way in. `contents` unpacks a download, and a `Format` cuts its bytes into entries
without reading any move, so a file of any size is listed as a stream. PGN and every looser text
share one reader: `splitter`, then `preamble`, then `movetext` once for each dialect until one fits.
Only this package knows the `[%...]` commands in comments; the others see `Annotations`.
"""
