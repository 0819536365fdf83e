format: 1

paper:
  paper_or: or
  paper_fill_all: Where a row ends in ∗, fill in all that apply.
  paper_code_rest: "Only if the app asks for more, add these lines:"
  paper_code_rest_at_end: If the app asks for more, the rest of the code follows the last question.
