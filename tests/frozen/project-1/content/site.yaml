format: 1
id: frozen
title: Frozen
description: A sample.
footer: The end.
language: en-GB
pass_mark: 65
