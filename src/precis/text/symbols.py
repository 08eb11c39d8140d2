"""Special tokens and their ids."""

PAD = "<PAD>"  # padding
UNK = "<UNK>"  # an out-of-vocabulary word
GO = "<GO>"  # the decoder's first input
EOS = "<EOS>"  # end of sentence
EOD = "<EOD>"  # end of document
DIGIT = "<DIGIT>"  # an anonymized number

# Every vocabulary starts with these, so their ids are the same in every model.
SPECIAL_TOKENS = (PAD, UNK, GO, EOS, EOD, DIGIT)
PAD_ID, UNK_ID, GO_ID, EOS_ID, EOD_ID, DIGIT_ID = range(len(SPECIAL_TOKENS))
