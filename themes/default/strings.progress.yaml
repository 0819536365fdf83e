format: 1

quiz:
  may_be_cleared: This browser may clear your progress if you stay away for a week or more.

app:
  answers_added: {one: "{n} answer was added.", other: "{n} answers were added."}
  answers_removed:
    one: "{n} answer was removed, as its mock had been handed in or discarded elsewhere."
    other: "{n} answers were removed, as their mock had been handed in or discarded elsewhere."
  flags_added: {one: "{n} flag was added.", other: "{n} flags were added."}
  flags_removed: {one: "{n} flag was removed.", other: "{n} flags were removed."}
  notes_added: {one: "{n} note was added.", other: "{n} notes were added."}
  notes_changed: {one: "{n} note was changed.", other: "{n} notes were changed."}
  exam_changed: Your exam is now {exam}.
  date_changed: Your exam date is now {day}.
  date_removed: You now have no exam date.
  it_was: It was {was}.
  imported_quietly: The backup was imported. It changed no answer, flag or note.
