format: 1

quiz:
  choose_more: {one: "Choose {n} more.", other: "Choose {n} more."}
  choose_only: Choose only {n}.
  one_or_other: "{one} or {other}"
  any_is_right: "Right answer: any one will do"
  option_gone: An option that you chose has since been removed.
  questions_gone:
    one: "{n} question has since been removed, and is not counted."
    other: "{n} questions have since been removed, and are not counted."
  resume_attempt: Finish your attempt ({n} left)
  answer_new: {one: "Answer {n} new question", other: "Answer {n} new questions"}

app:
  too_many: Too many chosen
  discard_offer: Discard this mock
  discard_title: Discard this mock?
  discard_warning: It will count for nothing, and its answers will be left out of your progress.
  discard: Discard
  discarded: This mock was discarded, so it counts for nothing.
