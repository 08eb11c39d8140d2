# All parameters of the study. docs/parameters.md describes each.
# `precis preset NAME` rewrites the values and keeps these comments.
# Keys with default values are listed too, because `dvc exp run -S` sets only existing keys.

study:
  name: sample                  # the report is written to reports/<name>/
  preset: sample                # the report lists parameters that differ from it
  # Any of beta, seeds, ablation, vocabulary, optimizer, overfit and faithfulness
  extras: []

seed: 1                         # of word vectors, initial weights, batch order and the bootstrap
backend: null                   # tensorflow or jax; null uses KERAS_BACKEND, or else tensorflow
devices: one                    # for training: one, gpus, or machines (from TF_CONFIG)

data:
  source: sample                # sample, hub, or a local file or directory
  seed: 1                       # of the article sample
  train: 4000                   # maximum article count; null uses all
  validation: 200
  test: 300
  encoding: utf-8               # this and the *_column keys apply to a local corpus
  article_column: null          # null detects common column names
  summary_column: null
  id_column: null

datasets:
  anonymized: {anonymize: true, tag: true, corpus: news}
  plain: {anonymize: false, tag: false, corpus: news}
  headlines: {anonymize: false, tag: false, corpus: headlines}

text:                           # length limits; token counts include EOS and EOD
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
  hidden: 64                    # units per encoder direction, and in the decoder
  attention: 32
  cnn_kernels: [1, 2, 3]
  cnn_maps: [32, 32, 32]
  bridge: true                  # a learned layer from the encoder's final state to the decoder

train:
  batch_size: 32
  optimizer: adam               # adam, adadelta or muon
  learning_rate: 0.008
  decay: 0.4                    # final fraction of max_epochs with linear decay to zero
  clip_norm: 2.0
  sampled_classes: 640
  min_epochs: 4                 # before early stopping applies
  max_epochs: 9
  patience: 2
  checks_per_epoch: 1           # validations per epoch
  epochs_per_check: 1           # validate only in every n-th epoch
  input_limits: []              # maximum source tokens for each epoch
  precision: float32            # or mixed, for a GPU

pointer:                        # SpanPointer's sizes and schedule
  max_input: 4000
  max_output: 60
  output_words: 100             # vocabulary that it can generate without copying
  hidden: 32
  focus: 128                    # tokens of the top-scoring sentences that the decoder attends to
  batch_size: 32
  optimizer: muon
  learning_rate: 0.015
  decay: 0.8
  input_limits: [256]           # maximum source tokens; one entry per training epoch
  checks_per_epoch: 5
  ablation_articles: 12800

headlines:                      # the headline study: first sentence in, headline out
  source: sample                # sample or a path; null derives pairs from data.source
  train: 2000
  validation: 200
  test: 300
  encoding: utf-8               # this and the *_column keys: as under data
  article_column: null
  summary_column: null
  id_column: null
  max_input: 30
  max_output: 14
  words: 600                    # size of the shared input and output vocabulary
  word_dim: 32
  hidden: 64                    # units in the decoder, and in both encoder directions together
  vectors: null                 # as word2vec.vectors
  word2vec_epochs: 20
  batch_size: 32
  optimizer: adam
  learning_rate: 0.01
  decay: 0.4
  epochs: 6
  checks_per_epoch: 2
  pointer_epochs: 2             # the keys below apply to study.extras
  vocabularies: [20, 100, 600]
  optimizer_pairs: 20000
  overfit_pairs: 200
  overfit_words: 600
  overfit_epochs: 150

models:
  AttnSeq2Seq: {dataset: anonymized, encoder: words, decoder: attention, cell: gru, bidirectional: true, attention: additive, pos: false, drop_stop_words: false, without: []}
  HierEnc: {dataset: anonymized, encoder: sentences, decoder: attention, cell: gru, bidirectional: true, attention: additive, pos: false, drop_stop_words: false, without: []}
  HierEnc+POS: {dataset: anonymized, encoder: sentences, decoder: attention, cell: gru, bidirectional: true, attention: additive, pos: true, drop_stop_words: false, without: []}
  HierEnc-SW: {dataset: anonymized, encoder: sentences, decoder: attention, cell: gru, bidirectional: true, attention: additive, pos: false, drop_stop_words: true, without: []}
  SpanPointer: {dataset: plain, encoder: words, decoder: pointer, cell: gru, bidirectional: true, attention: additive, pos: false, drop_stop_words: false, without: []}
  SpanPointer-anon: {dataset: anonymized, encoder: words, decoder: pointer, cell: gru, bidirectional: true, attention: additive, pos: false, drop_stop_words: false, without: []}
  LSTM-1: {dataset: headlines, encoder: words, decoder: attention, cell: lstm, bidirectional: false, attention: none, pos: false, drop_stop_words: false, without: [vectors]}
  LSTM-2: {dataset: headlines, encoder: words, decoder: attention, cell: lstm, bidirectional: true, attention: none, pos: false, drop_stop_words: false, without: []}
  LSTM-3-dot: {dataset: headlines, encoder: words, decoder: attention, cell: lstm, bidirectional: true, attention: dot, pos: false, drop_stop_words: false, without: []}
  LSTM-3-bilinear: {dataset: headlines, encoder: words, decoder: attention, cell: lstm, bidirectional: true, attention: bilinear, pos: false, drop_stop_words: false, without: []}
  LSTM-3-importance-add: {dataset: headlines, encoder: words, decoder: attention, cell: lstm, bidirectional: true, attention: importance-add, pos: false, drop_stop_words: false, without: []}
  LSTM-3-importance-concat: {dataset: headlines, encoder: words, decoder: attention, cell: lstm, bidirectional: true, attention: importance-concat, pos: false, drop_stop_words: false, without: []}
  SpanPointer-headlines: {dataset: headlines, encoder: words, decoder: pointer, cell: gru, bidirectional: true, attention: additive, pos: false, drop_stop_words: false, without: []}

decode:
  split: test                   # tune on validation
  beams: [2, 5, 10, 20]         # K
  groups: null                  # G; null sets G = K
  diversity: 1.0                # lambda, the Hamming diversity penalty between groups
  beta: 1.0                     # weight of the repetition penalty
  betas: [0.0, 0.25, 0.5, 1.0, 2.0, 4.0]  # for the extra `beta`
  ban_unk: true
  articles: null                # article count of searches without all_articles; null uses all
  min_length: 25                # this and the next two apply to the method `blocked`
  length_penalty: 1.0
  block_ngrams: 3
  samples: 16                   # this and the next apply to the method `sample`
  temperature: 0.7

faithfulness:                   # for the extra `faithfulness`
  judge: null                   # an NLI model's hub name or directory; null uses the default
  revision: null
  articles: 100
  rerankers: [none, top5sent, composed]

searches:
  AttnSeq2Seq-greedy: {model: AttnSeq2Seq, method: greedy, rerankers: [none, top5sent, oracle], all_articles: false}
  AttnSeq2Seq-beam: {model: AttnSeq2Seq, method: beam, rerankers: [none, top5sent, oracle], all_articles: narrowest}
  AttnSeq2Seq-dbs-g: {model: AttnSeq2Seq, method: dbs-g, rerankers: [none, top5sent, consensus, oracle], all_articles: false}
  AttnSeq2Seq-dbs-l: {model: AttnSeq2Seq, method: dbs-l, rerankers: [none, top5sent, consensus, oracle], all_articles: widest}
  AttnSeq2Seq-local: {model: AttnSeq2Seq, method: local, rerankers: [none, top5sent, oracle], all_articles: false}
  AttnSeq2Seq-blocked: {model: AttnSeq2Seq, method: blocked, rerankers: [none], all_articles: false}
  HierEnc-beam: {model: HierEnc, method: beam, rerankers: [none], all_articles: narrowest}
  HierEnc+POS-beam: {model: HierEnc+POS, method: beam, rerankers: [none], all_articles: narrowest}
  HierEnc-SW-beam: {model: HierEnc-SW, method: beam, rerankers: [none], all_articles: narrowest}
  SpanPointer-greedy: {model: SpanPointer, method: greedy, rerankers: [none], all_articles: false}
  SpanPointer-beam: {model: SpanPointer, method: beam, rerankers: [none, top5sent, oracle], all_articles: false}
  SpanPointer-dbs-g: {model: SpanPointer, method: dbs-g, rerankers: [none, top5sent, consensus, learned, oracle], all_articles: false}
  SpanPointer-dbs-l: {model: SpanPointer, method: dbs-l, rerankers: [none, top5sent, consensus, learned, oracle], all_articles: false}
  SpanPointer-local: {model: SpanPointer, method: local, rerankers: [none, top5sent, oracle], all_articles: false}
  SpanPointer-blocked: {model: SpanPointer, method: blocked, rerankers: [none], all_articles: false}
  SpanPointer-sample: {model: SpanPointer, method: sample, rerankers: [none, top5sent, consensus, learned, composed, extractive, faithful, oracle], all_articles: true}
  SpanPointer-anon-sample: {model: SpanPointer-anon, method: sample, rerankers: [composed, extractive], all_articles: true}
  LSTM-1-greedy: {model: LSTM-1, method: greedy, rerankers: [none], all_articles: false}
  LSTM-2-greedy: {model: LSTM-2, method: greedy, rerankers: [none], all_articles: false}
  LSTM-3-dot-greedy: {model: LSTM-3-dot, method: greedy, rerankers: [none], all_articles: false}
  LSTM-3-bilinear-greedy: {model: LSTM-3-bilinear, method: greedy, rerankers: [none], all_articles: false}
  LSTM-3-importance-add-greedy: {model: LSTM-3-importance-add, method: greedy, rerankers: [none], all_articles: false}
  LSTM-3-importance-concat-greedy: {model: LSTM-3-importance-concat, method: greedy, rerankers: [none], all_articles: false}
  SpanPointer-headlines-greedy: {model: SpanPointer-headlines, method: greedy, rerankers: [none], all_articles: false}
  SpanPointer-headlines-sample: {model: SpanPointer-headlines, method: sample, rerankers: [consensus, learned], all_articles: false}

systems: {}                     # other systems' outputs, from files: see docs/systems.md
