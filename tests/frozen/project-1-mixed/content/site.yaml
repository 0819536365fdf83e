format: 1
id: sums
title: Sums
