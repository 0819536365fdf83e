format: 1

pages:
  try_again: Try again

app:
  copy_saving: Saving for use offline…
  copy_ready: Ready to work offline.
  copy_failed: The site could not be saved for use offline. It will try again on your next visit.
  no_network: This needs a network connection
  no_network_words: >-
    Sheets and downloads are not in the offline copy. Notes, questions, mocks and your progress all
    work offline.

  late_mock: Carried over from an earlier day. It takes {n} minutes, and can replace a day’s questions.
  unreached:
    one: There is not enough time to cover everything. About {n} question will stay unseen, so the plan takes what counts most in the exam, and where you are weakest.
    other: There is not enough time to cover everything. About {n} questions will stay unseen, so the plan takes what counts most in the exam, and where you are weakest.
  put_off:
    one: "{n} more review is due than fits today. The most useful come first."
    other: "{n} more reviews are due than fit today. The most useful come first."
  plan_enough:
    one: You answered {n} question, which is enough for one day.
    other: You answered {n} questions, which is enough for one day.

  elsewhere: "here, {n} elsewhere"
  outside_choice:
    one: "{n} more is in a topic that you have not chosen."
    other: "{n} more are in topics that you have not chosen."
  include_them: Include every topic

  unproven: Finish a mock to be sure
  left_blank_share: >-
    Going by your recent mocks, you would leave about {blank}% of the questions blank. With every
    question answered in time, you would score about {unhurried}%.

  found_in_part: Part of a longer word
  found_close: {one: "{n} result comes close.", other: "{n} results come close."}
  show_more: Show {n} more
