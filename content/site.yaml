format: 1
# Learners' progress is stored under this id: keep it once the site is published.
id: genl-course
title: Generative AI exam prep
description: Notes and practice questions for NVIDIA's NCA-GENL and NCP-GENL exams.
footer: >-
  This site is independent of NVIDIA. Its notes and questions are model-written, and are not taken
  from any exam.
