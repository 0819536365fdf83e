format: 1

paper:
  paper_or: or
  paper_fill_all: Where a row ends in ∗, fill in all that apply.
  paper_code_rest: "Only if the app asks for more, add these lines:"
  paper_code_goes_on: "The code goes on:"
  paper_code_at_end: If the app asks for more, the rest of the code follows the last question.

app:
  line_mistyped: The line that you began with {start} is not right. Check it against your paper.
  code_too_short: >-
    The site’s questions have changed since this paper was printed, or it is from another site.
    Add the code’s other lines, which are in small print on your paper.
  code_unfinished: The code goes on. Add the rest of its lines from your paper.
  old_code_outdated: >-
    This paper cannot be marked here. It is from another site, or this site’s questions have changed
    since it was printed, which its older kind of code cannot follow. Use the key that was printed
    with it, or print a new paper.
  enter_all_that_apply: If you type them, press Enter after a row that asks for all that apply.
  resume_paper: Carry on marking {code}
  mark_stands: Some of this paper’s questions have changed since you marked it. They count as they did then.
