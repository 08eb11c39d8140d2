"""Model-labelled faithfulness of summaries, and its agreement with human judgements."""
