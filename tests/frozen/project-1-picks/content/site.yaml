format: 1
title: Source
# Learners' progress is stored under this id: keep it once the site is published.
id: source
