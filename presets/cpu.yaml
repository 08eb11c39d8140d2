# The published study: 100,000 CNN/Daily Mail articles, sized for two cores. See docs/records.md.
study: {extras: [beta, seeds, ablation, vocabulary, optimizer, overfit]}
seed: 1
data: {source: hub, seed: 1, train: 100000, validation: 500, test: null}
text: {max_input: 200, max_sentences: 8, max_sentence_length: 40, max_output: 80}
vocabulary: {input: 20000, output: 8000}
word2vec: {epochs: 1, window: 5}
network:
  word_dim: 100
  pos_dim: 30
  hidden: 128
  attention: 64
  cnn_kernels: [1, 2, 3, 4]
  cnn_maps: [32, 64, 48, 48]
  bridge: true
train:
  batch_size: 32
  optimizer: adam
  learning_rate: 0.003
  decay: 0.5
  clip_norm: 2.0
  sampled_classes: 1024
  min_epochs: 3
  max_epochs: 3
  patience: 2
  checks_per_epoch: 5
  epochs_per_check: 1
  input_limits: []
  precision: float32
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
  ablation_articles: 6400
headlines:
  source: null
  train: 20000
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
  vocabularies: [200, 1000, 5000]
  optimizer_pairs: 500000
  overfit_pairs: 1000
  overfit_words: 3000
  overfit_epochs: 240
decode:
  split: test
  beams: [2, 5, 10, 20]
  groups: null
  diversity: 1.0
  beta: 2.0
  ban_unk: true
  articles: 1000
  min_length: 45
  length_penalty: 1.0
  block_ngrams: 3
  samples: 16
  temperature: 0.7
