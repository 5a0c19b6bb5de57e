"""What each learner and baseline is, for a reader who has met none of them."""

LEARNER_WORDS = {
    "chi2": "A tree that asks a question only if the answers differ by more than chance",
    "id3": "A tree that keeps asking the most informative question, and is never cut back",
    "c45": "A tree with a branch for each category, cut back where its branches seem not to help",
    "cart": "A tree of yes-or-no questions, cut back to what helps on rows that were set aside",
    "gain-ratio": "A tree of the most informative yes-or-no questions, never cut back",
    "weighted": "A tree that favours the columns that the analyst marked as important",
    "best-first": "A small tree that always splits the group where a question helps most",
    "scorecard": "A short list of rules, whose points are added up",
    "logistic": "A formula that adds up a weight for each column",
    "boosting": "Many small trees, each correcting the ones before",
    "fisher": "A weighted sum that sets the outcomes as far apart as it can",
    "perceptron": "A weighted sum that is adjusted after each mistake",
    "neural-net": "Layers of weighted sums, which can follow curved patterns",
    "svm-linear": "A straight boundary with the widest margin between the outcomes",
    "svm-polynomial": "A gently curved boundary between the outcomes",
    "svm-radial": "A freely curved boundary between the outcomes",
    "kernel-regression": "An average of the most similar rows",
    "naive-bayes": "Each column’s evidence, combined as if the columns were unrelated",
}
