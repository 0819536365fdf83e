"""studysite turns question banks into a study site, an offline file and printable sheets.

The `studysite` command is the public interface. Every module in this package is private.
"""

__all__: list[str] = []
__version__ = "0.1.0"
