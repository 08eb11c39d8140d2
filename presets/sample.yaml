# A synthetic corpus and tiny models: the whole study offline, in minutes.
seed: 1
data: {source: sample, seed: 1, train: 4000, validation: 200, test: 300}
text: {max_input: 160, max_sentences: 12, max_sentence_length: 30, max_output: 60}
vocabulary: {input: 2000, output: 1500}
word2vec: {epochs: 5, window: 5}
network:
  word_dim: 48
  pos_dim: 12
  hidden: 64
  attention: 32
  cnn_kernels: [1, 2, 3]
  cnn_maps: [32, 32, 32]
  bridge: true
train:
  batch_size: 32
  optimizer: adam
  learning_rate: 0.008
  decay: 0.4
  clip_norm: 2.0
  sampled_classes: 640
  min_epochs: 4
  max_epochs: 9
  patience: 2
  checks_per_epoch: 1
  epochs_per_check: 1
  input_limits: []
  precision: float32
pointer:
  max_input: 4000
  max_output: 60
  output_words: 100
  hidden: 32
  focus: 128
  batch_size: 32
  optimizer: muon
  learning_rate: 0.015
  decay: 0.8
  input_limits: [256]
  checks_per_epoch: 5
  ablation_articles: 12800
headlines:
  source: sample
  train: 2000
  validation: 200
  test: 300
  max_input: 30
  max_output: 14
  words: 600
  word_dim: 32
  hidden: 64
  word2vec_epochs: 20
  batch_size: 32
  optimizer: adam
  learning_rate: 0.01
  decay: 0.4
  epochs: 6
  checks_per_epoch: 2
  pointer_epochs: 2
  vocabularies: [20, 100, 600]
  optimizer_pairs: 20000
  overfit_pairs: 200
  overfit_words: 600
  overfit_epochs: 150
decode:
  split: test
  beams: [2, 5, 10, 20]
  groups: null
  diversity: 1.0
  beta: 1.0
  ban_unk: true
  articles: null
  min_length: 25
  length_penalty: 1.0
  block_ngrams: 3
  samples: 16
  temperature: 0.7
