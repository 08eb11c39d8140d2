# The thesis's Table 4.2, vocabularies and early stopping. It needs a GPU.
# The thesis does not give word2vec's settings, the attention width, clip_norm or max_epochs.
seed: 1
data: {source: hub, seed: 1, train: 277554, validation: 3000, test: 500}
text: {max_input: 800, max_sentences: 35, max_sentence_length: 50, max_output: 100}
vocabulary: {input: 150000, output: 100000}
word2vec: {epochs: 5, window: 5}
network:
  word_dim: 100
  pos_dim: 30
  hidden: 256
  attention: 256
  cnn_kernels: [1, 2, 3, 4, 5, 6, 7]
  cnn_maps: [50, 100, 150, 200, 200, 200, 200]
  bridge: true
train:
  batch_size: 32
  optimizer: adam
  learning_rate: 0.001
  decay: 0.0
  clip_norm: 5.0
  sampled_classes: 4096
  min_epochs: 20
  max_epochs: 50
  patience: 2
  checks_per_epoch: 1
  epochs_per_check: 1
  input_limits: []
  precision: mixed
pointer:
  max_input: 4000
  max_output: 100
  output_words: 500
  hidden: 96
  focus: 320
  batch_size: 32
  optimizer: muon
  learning_rate: 0.008
  decay: 0.8
  input_limits: [512, 1536]
  checks_per_epoch: 5
  ablation_articles: 12800
headlines:
  source: null
  train: 100000
  validation: 1000
  test: 1000
  max_input: 50
  max_output: 20
  words: 5000
  word_dim: 200
  hidden: 200
  word2vec_epochs: 20
  batch_size: 64
  optimizer: adadelta
  learning_rate: 5.0
  decay: 0.3
  epochs: 10
  checks_per_epoch: 2
  pointer_epochs: 3
  vocabularies: [200, 1000, 5000, 15000]
  optimizer_pairs: 1000000
  overfit_pairs: 1000
  overfit_words: 3000
  overfit_epochs: 600
decode:
  split: test
  beams: [2, 5, 10, 20]
  groups: null
  diversity: 1.0
  beta: 2.0
  ban_unk: false
  articles: null
  min_length: 45
  length_penalty: 1.0
  block_ngrams: 3
  samples: 16
  temperature: 0.7
