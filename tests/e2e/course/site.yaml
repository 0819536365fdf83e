format: 1
id: awkward
title: An <awkward> "course"
