from generator._similarity import nearest, pair_reworded


def test_nearest_goes_by_shared_rare_words():
    texts = ["Which enzyme digests starch?", "Which planet has rings?", "Where is starch stored?"]
    assert nearest(texts, 2) == [[2], [], [0]]


def test_each_old_text_is_paired_once_with_its_closest():
    old = ["The quick brown fox", "Something else entirely"]
    new = ["The quick brown cats", "The quick brown fax", "No relation"]
    assert pair_reworded(old, new, 80) == {1: 0}
