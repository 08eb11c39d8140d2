# Every setting of the study; docs/parameters.md explains each.
# `precis preset NAME` rewrites the values and keeps these comments.

study:
  name: sample                  # the report goes to reports/<name>/
  preset: sample                # the report lists what differs from it
  extras: []                    # any of beta, seeds, ablation, vocabulary, optimizer, overfit

seed: 1                         # word vectors, weights, batches and intervals
devices: one                    # to train on: one, gpus, or the machines of TF_CONFIG

data:
  source: sample                # sample, hub, or a local file or folder
  seed: 1                       # which articles are drawn
  train: 4000                   # articles to use; null takes all
  validation: 200
  test: 300
  encoding: utf-8               # these four are for a local corpus
  article_column: null          # null looks for the usual names
  summary_column: null
  id_column: null

datasets:
  anonymized: {anonymize: true}
  plain: {anonymize: false, tag: false}
  headlines: {anonymize: false, tag: false, corpus: headlines}

text:                           # lengths in tokens, counting EOS and EOD
  max_input: 160                # word encoder
  max_sentences: 12             # sentence encoder
  max_sentence_length: 30       # sentence encoder
  max_output: 60

vocabulary:
  input: 2000
  output: 1500

word2vec:
  epochs: 5
  window: 5
  vectors: null                 # a GloVe or word2vec file, or gensim's name for one

network:
  word_dim: 48
  pos_dim: 12
  hidden: 64                    # each encoder direction, and the decoder
  attention: 32
  cnn_kernels: [1, 2, 3]
  cnn_maps: [32, 32, 32]

train:
  batch_size: 32
  learning_rate: 0.008
  decay: 0.4                    # last share of max_epochs over which the rate falls to zero
  clip_norm: 2.0
  sampled_classes: 640
  min_epochs: 4                 # early stopping waits this long
  max_epochs: 9
  patience: 2
  checks_per_epoch: 1           # validations
  input_limits: []              # tokens read in each epoch, if fewer than text allows
  precision: float32            # or mixed, for a GPU

pointer:                        # SpanPointer's sizes and schedule
  max_input: 4000
  max_output: 60
  output_words: 100             # words that it can write without copying
  hidden: 32
  focus: 128                    # tokens, of the best sentences, that the decoder attends to
  batch_size: 32
  optimizer: muon
  learning_rate: 0.015
  decay: 0.8
  input_limits: [256]           # tokens read in each epoch of training
  checks_per_epoch: 5
  ablation_articles: 12800

headlines:                      # the headline study: first sentence in, headline out
  source: sample                # sample or a path; null derives pairs from data.source
  train: 2000
  validation: 200
  test: 300
  max_input: 30
  max_output: 14
  words: 600                    # one vocabulary for both sides
  word_dim: 32
  hidden: 64                    # the decoder, and the encoder's directions together
  vectors: null                 # as word2vec.vectors
  word2vec_epochs: 20
  batch_size: 32
  optimizer: adam
  learning_rate: 0.01
  decay: 0.4
  epochs: 6
  checks_per_epoch: 2
  pointer_epochs: 2             # the rest are for study.extras
  vocabularies: [20, 100, 600]
  optimizer_pairs: 20000
  overfit_pairs: 200
  overfit_words: 600
  overfit_epochs: 150

models:
  AttnSeq2Seq: {dataset: anonymized, encoder: words}
  HierEnc: {dataset: anonymized, encoder: sentences}
  HierEnc+POS: {dataset: anonymized, encoder: sentences, pos: true}
  HierEnc-SW: {dataset: anonymized, encoder: sentences, drop_stop_words: true}
  SpanPointer: {dataset: plain, encoder: words, decoder: pointer}
  SpanPointer-anon: {dataset: anonymized, encoder: words, decoder: pointer}
  LSTM-1: {dataset: headlines, encoder: words, cell: lstm, attention: none, bidirectional: false, without: [vectors]}
  LSTM-2: {dataset: headlines, encoder: words, cell: lstm, attention: none}
  LSTM-3-dot: {dataset: headlines, encoder: words, cell: lstm, attention: dot}
  LSTM-3-bilinear: {dataset: headlines, encoder: words, cell: lstm, attention: bilinear}
  LSTM-3-importance-add: {dataset: headlines, encoder: words, cell: lstm, attention: importance-add}
  LSTM-3-importance-concat: {dataset: headlines, encoder: words, cell: lstm, attention: importance-concat}
  SpanPointer-headlines: {dataset: headlines, encoder: words, decoder: pointer}

decode:
  split: test                   # tune on validation
  beams: [2, 5, 10, 20]         # K
  groups: null                  # G; null gives each beam its own group
  diversity: 1.0                # lambda, between groups
  beta: 1.0                     # against repetition within a beam
  betas: [0.0, 0.25, 0.5, 1.0, 2.0, 4.0]  # for the extra `beta`
  ban_unk: true
  articles: null                # for searches without all_articles; null takes all
  min_length: 25                # these three are for the method `blocked`
  length_penalty: 1.0
  block_ngrams: 3
  samples: 16                   # these two are for the method `sample`
  temperature: 0.7

searches:
  AttnSeq2Seq-greedy: {model: AttnSeq2Seq, method: greedy, rerankers: [none, top5sent, oracle]}
  AttnSeq2Seq-beam: {model: AttnSeq2Seq, method: beam, rerankers: [none, top5sent, oracle], all_articles: narrowest}
  AttnSeq2Seq-dbs-g: {model: AttnSeq2Seq, method: dbs-g, rerankers: [none, top5sent, consensus, oracle]}
  AttnSeq2Seq-dbs-l: {model: AttnSeq2Seq, method: dbs-l, rerankers: [none, top5sent, consensus, oracle], all_articles: widest}
  AttnSeq2Seq-local: {model: AttnSeq2Seq, method: local, rerankers: [none, top5sent, oracle]}
  AttnSeq2Seq-blocked: {model: AttnSeq2Seq, method: blocked}
  HierEnc-beam: {model: HierEnc, method: beam, all_articles: narrowest}
  HierEnc+POS-beam: {model: HierEnc+POS, method: beam, all_articles: narrowest}
  HierEnc-SW-beam: {model: HierEnc-SW, method: beam, all_articles: narrowest}
  SpanPointer-greedy: {model: SpanPointer, method: greedy}
  SpanPointer-beam: {model: SpanPointer, method: beam, rerankers: [none, top5sent, oracle]}
  SpanPointer-dbs-g: {model: SpanPointer, method: dbs-g, rerankers: [none, top5sent, consensus, learned, oracle]}
  SpanPointer-dbs-l: {model: SpanPointer, method: dbs-l, rerankers: [none, top5sent, consensus, learned, oracle]}
  SpanPointer-local: {model: SpanPointer, method: local, rerankers: [none, top5sent, oracle]}
  SpanPointer-blocked: {model: SpanPointer, method: blocked}
  SpanPointer-sample:
    model: SpanPointer
    method: sample
    rerankers: [none, top5sent, consensus, learned, composed, faithful, oracle]
    all_articles: true
  SpanPointer-anon-sample: {model: SpanPointer-anon, method: sample, rerankers: [composed, faithful], all_articles: true}
  LSTM-1-greedy: {model: LSTM-1, method: greedy}
  LSTM-2-greedy: {model: LSTM-2, method: greedy}
  LSTM-3-dot-greedy: {model: LSTM-3-dot, method: greedy}
  LSTM-3-bilinear-greedy: {model: LSTM-3-bilinear, method: greedy}
  LSTM-3-importance-add-greedy: {model: LSTM-3-importance-add, method: greedy}
  LSTM-3-importance-concat-greedy: {model: LSTM-3-importance-concat, method: greedy}
  SpanPointer-headlines-greedy: {model: SpanPointer-headlines, method: greedy}
  SpanPointer-headlines-sample: {model: SpanPointer-headlines, method: sample, rerankers: [consensus, learned]}
