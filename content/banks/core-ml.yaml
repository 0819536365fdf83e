# Model-written; each key was checked by a model against the source it cites.
format: 1
title: Machine learning foundations
topic: core-ml
questions:
  - id: feature-selection-leak
    stem: >-
      This script reports 93% accuracy on a dataset of 120 rows and 8,000 features. On new data
      from the same source, the model does little better than guessing. Which change makes the
      reported score a fair estimate?
    exhibit: |-
      ```python
      X_best = SelectKBest(k=40).fit_transform(X, y)
      model = LogisticRegression()
      scores = cross_val_score(model, X_best, y, cv=5)
      print(scores.mean())
      ```
    options:
      - id: more-folds
        text: Use ten folds, so that the mean is taken over more validation scores
        rationale: >-
          However many folds there are, their labels have already helped to choose the features.
      - id: pipeline
        text: Cross-validate a pipeline of the selector and the model on `X`
        correct: true
        rationale: >-
          The selector is then refitted on the training rows of each split, and never sees the
          labels it is scored against.
      - id: shuffle
        text: Shuffle `X_best` and `y` together before making the folds
        rationale: >-
          Shuffling changes which rows share a fold. It cannot undo a selection made on all rows.
      - id: late-holdout
        text: Hold out a fifth of `X_best` as a final test set
        rationale: >-
          The split comes too late: those rows also took part in choosing the 40 features.
    explanation: >-
      Among 8,000 features, some will match 120 labels by chance. The selector finds them using
      every row, so they also match the rows later used for validation. Inside a pipeline, it sees
      only training rows, and chance matches stop inflating the score.
    key_idea: Fit every step that learns from data on the training rows alone.
    trap: Cross-validation cannot protect you from a leak that happened before it was called.
    sources:
      - title: "scikit-learn: Common pitfalls, data leakage"
        url: https://github.com/scikit-learn/scikit-learn/blob/HEAD/doc/common_pitfalls.rst

  - id: validation-loss-rises
    stem: >-
      You train a ticket classifier for ten epochs. Training loss falls throughout, but validation
      loss is lowest at epoch three and climbs steadily afterward. Both splits come from the same
      source. Which changes address the problem? Choose two.
    options:
      - id: early-stopping
        text: Stop when validation loss no longer improves
        correct: true
        rationale: >-
          This ends the run near epoch three, before further fitting starts to hurt on unseen
          tickets.
      - id: more-epochs
        text: Keep going until training loss levels off
        rationale: >-
          Longer training helps an underfitted model. Here the extra epochs are doing the damage.
      - id: more-layers
        text: Add layers to the classifier
        rationale: >-
          The model already fits its training data. More capacity gives it more room to memorize.
      - id: regularize
        text: Increase dropout or weight decay
        correct: true
        rationale: Both make it harder for the model to rely on quirks of individual examples.
      - id: lowest-training-loss
        text: Keep the checkpoint with the lowest training loss
        rationale: That is the final checkpoint, which does worse on validation than epoch three.
    explanation: >-
      After epoch three, the model is learning details of the training tickets that do not hold
      for others. This is overfitting. You can limit it by ending training sooner or by
      regularizing the model.
    key_idea: When training loss falls and validation loss rises, suspect overfitting.
    sources:
      - title: "Hugging Face LLM Course: Understanding learning curves"
        url: https://github.com/huggingface/course/blob/HEAD/chapters/en/chapter3/5.mdx

  - id: encoder-for-entity-tagging
    stem: >-
      A legal team wants each word in a contract tagged as a person, a company or neither. The
      deciding clue may come before or after the word, and no new text is needed. Which model is
      the most natural fit?
    options:
      - id: causal-decoder
        text: A causal decoder with a classifier on each token
        rationale: >-
          Its attention hides later words, so a tag could not use a clue that follows the name.
      - id: pooled-encoder
        text: An encoder with a classifier on one pooled vector
        rationale: >-
          Pooling leads to one label for the whole passage. The team needs a label for each word.
      - id: token-encoder
        text: An encoder with a classifier on each token
        correct: true
        rationale: Each token's vector reflects the words on both sides and gets its own label.
      - id: static-vectors
        text: A classifier on fixed word vectors
        rationale: >-
          A fixed vector is the same in every sentence, so it cannot tell Morgan the person from
          Morgan the company.
    explanation: >-
      This is named entity recognition, a form of token classification. An encoder such as BERT
      reads in both directions, so in "Morgan, a Delaware corporation" the later words can settle
      the tag for "Morgan".
    key_idea: Encoders suit tasks that label existing text using context from both sides.
    trap: The right model family is not enough. Its head must also give one output per token.
    sources:
      - title: "Hugging Face LLM Course: Transformer architectures"
        url: https://github.com/huggingface/course/blob/HEAD/chapters/en/chapter1/6.mdx
