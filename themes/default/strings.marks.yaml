pages:
  why_unclear_key: Its answer is in doubt.
  why_added_option: Its answer was not among its options.
  why_duplicate_option: Its right answer also appears as a wrong one.
  why_duplicate_conflict: Another copy of it has a different answer.
  why_stale_import: Its source has changed.
  why_garbled_text: Some of its characters are lost.
  why_missing_passage: It refers to a text that may not be the one shown.
  why_missing_media: It needs a recording or a file that is not included.
  why_stray_edit: Its correction is being reviewed.
  why_unread_field: A part of it may be missing.
