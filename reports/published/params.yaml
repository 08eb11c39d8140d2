seed: 1
backend:
devices: one
study:
  name: cpu
  preset: cpu
  extras: [beta, seeds]
data: {source: data/raw/cnndm, train: 100000, validation: 500, test: null, encoding: utf-8, article_column: null, summary_column: null, id_column: null, seed: 1}
datasets:
  anonymized: {anonymize: true, tag: true, corpus: news}
  plain: {anonymize: false, tag: false, corpus: news}
  headlines: {anonymize: false, tag: false, corpus: headlines}
text: {max_input: 200, max_output: 80, max_sentences: 8, max_sentence_length: 40}
vocabulary: {input: 20000, output: 8000}
word2vec: {epochs: 1, window: 5, vectors: null}
network:
  word_dim: 100
  hidden: 128
  pos_dim: 30
  attention: 64
  cnn_kernels: [1, 2, 3, 4]
  cnn_maps: [32, 64, 48, 48]
  bridge: true
train:
  batch_size: 32
  learning_rate: 0.003
  decay: 0.5
  clip_norm: 2.0
  sampled_classes: 1024
  min_epochs: 3
  max_epochs: 3
  patience: 2
  checks_per_epoch: 5
  optimizer: adam
  input_limits: []
  epochs_per_check: 1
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
  source: data/raw/reuters21578
  train: 20000
  validation: 1000
  test: 1000
  encoding: utf-8
  article_column:
  summary_column:
  id_column:
  max_input: 50
  max_output: 20
  words: 5000
  word_dim: 200
  hidden: 200
  vectors:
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
models:
  AttnSeq2Seq:
    dataset: anonymized
    encoder: words
    pos: false
    drop_stop_words: false
    decoder: attention
    without: []
    cell: gru
    bidirectional: true
    attention: additive
  HierEnc:
    dataset: anonymized
    encoder: sentences
    pos: false
    drop_stop_words: false
    decoder: attention
    without: []
    cell: gru
    bidirectional: true
    attention: additive
  HierEnc+POS:
    dataset: anonymized
    encoder: sentences
    pos: true
    drop_stop_words: false
    decoder: attention
    without: []
    cell: gru
    bidirectional: true
    attention: additive
  HierEnc-SW:
    dataset: anonymized
    encoder: sentences
    pos: false
    drop_stop_words: true
    decoder: attention
    without: []
    cell: gru
    bidirectional: true
    attention: additive
  SpanPointer:
    dataset: plain
    encoder: words
    pos: false
    drop_stop_words: false
    decoder: pointer
    without: []
    cell: gru
    bidirectional: true
    attention: additive
  SpanPointer-anon:
    dataset: anonymized
    encoder: words
    pos: false
    drop_stop_words: false
    decoder: pointer
    without: []
    cell: gru
    bidirectional: true
    attention: additive
  LSTM-1:
    dataset: headlines
    encoder: words
    pos: false
    drop_stop_words: false
    decoder: attention
    without: [vectors]
    cell: lstm
    bidirectional: false
    attention: none
  LSTM-2:
    dataset: headlines
    encoder: words
    pos: false
    drop_stop_words: false
    decoder: attention
    without: []
    cell: lstm
    bidirectional: true
    attention: none
  LSTM-3-dot:
    dataset: headlines
    encoder: words
    pos: false
    drop_stop_words: false
    decoder: attention
    without: []
    cell: lstm
    bidirectional: true
    attention: dot
  LSTM-3-bilinear:
    dataset: headlines
    encoder: words
    pos: false
    drop_stop_words: false
    decoder: attention
    without: []
    cell: lstm
    bidirectional: true
    attention: bilinear
  LSTM-3-importance-add:
    dataset: headlines
    encoder: words
    pos: false
    drop_stop_words: false
    decoder: attention
    without: []
    cell: lstm
    bidirectional: true
    attention: importance-add
  LSTM-3-importance-concat:
    dataset: headlines
    encoder: words
    pos: false
    drop_stop_words: false
    decoder: attention
    without: []
    cell: lstm
    bidirectional: true
    attention: importance-concat
  SpanPointer-headlines:
    dataset: headlines
    encoder: words
    pos: false
    drop_stop_words: false
    decoder: pointer
    without: []
    cell: gru
    bidirectional: true
    attention: additive
  BART: {dataset: plain, pretrained: facebook/bart-large-cnn, revision: null}
decode:
  split: test
  beams: [2, 5, 10, 20]
  groups:
  diversity: 1.0
  beta: 2.0
  ban_unk: true
  betas: [0.0, 0.25, 0.5, 1.0, 2.0, 4.0]
  articles: 1000
  min_length: 45
  length_penalty: 1.0
  block_ngrams: 3
  samples: 16
  temperature: 0.7
faithfulness:
  judge:
  revision:
  articles: 100
  rerankers: [none, top5sent, composed]
searches:
  AttnSeq2Seq-greedy:
    model: AttnSeq2Seq
    method: greedy
    rerankers: [none, top5sent, oracle]
    all_articles: false
  AttnSeq2Seq-beam:
    model: AttnSeq2Seq
    method: beam
    rerankers: [none, top5sent, oracle]
    all_articles: narrowest
  AttnSeq2Seq-dbs-g:
    model: AttnSeq2Seq
    method: dbs-g
    rerankers: [none, top5sent, consensus, oracle]
    all_articles: false
  AttnSeq2Seq-dbs-l:
    model: AttnSeq2Seq
    method: dbs-l
    rerankers: [none, top5sent, consensus, oracle]
    all_articles: widest
  AttnSeq2Seq-local:
    model: AttnSeq2Seq
    method: local
    rerankers: [none, top5sent, oracle]
    all_articles: false
  AttnSeq2Seq-blocked:
    model: AttnSeq2Seq
    method: blocked
    rerankers: [none]
    all_articles: false
  HierEnc-beam:
    model: HierEnc
    method: beam
    rerankers: [none]
    all_articles: narrowest
  HierEnc+POS-beam:
    model: HierEnc+POS
    method: beam
    rerankers: [none]
    all_articles: narrowest
  HierEnc-SW-beam:
    model: HierEnc-SW
    method: beam
    rerankers: [none]
    all_articles: narrowest
  SpanPointer-greedy:
    model: SpanPointer
    method: greedy
    rerankers: [none]
    all_articles: false
  SpanPointer-beam:
    model: SpanPointer
    method: beam
    rerankers: [none, top5sent, oracle]
    all_articles: false
  SpanPointer-dbs-g:
    model: SpanPointer
    method: dbs-g
    rerankers: [none, top5sent, consensus, learned, oracle]
    all_articles: false
  SpanPointer-dbs-l:
    model: SpanPointer
    method: dbs-l
    rerankers: [none, top5sent, consensus, learned, oracle]
    all_articles: false
  SpanPointer-local:
    model: SpanPointer
    method: local
    rerankers: [none, top5sent, oracle]
    all_articles: false
  SpanPointer-blocked:
    model: SpanPointer
    method: blocked
    rerankers: [none]
    all_articles: false
  SpanPointer-sample:
    model: SpanPointer
    method: sample
    rerankers: [none, top5sent, consensus, learned, composed, extractive, faithful, oracle]
    all_articles: true
  SpanPointer-anon-sample:
    model: SpanPointer-anon
    method: sample
    rerankers: [composed, extractive]
    all_articles: true
  LSTM-1-greedy:
    model: LSTM-1
    method: greedy
    rerankers: [none]
    all_articles: false
  LSTM-2-greedy:
    model: LSTM-2
    method: greedy
    rerankers: [none]
    all_articles: false
  LSTM-3-dot-greedy:
    model: LSTM-3-dot
    method: greedy
    rerankers: [none]
    all_articles: false
  LSTM-3-bilinear-greedy:
    model: LSTM-3-bilinear
    method: greedy
    rerankers: [none]
    all_articles: false
  LSTM-3-importance-add-greedy:
    model: LSTM-3-importance-add
    method: greedy
    rerankers: [none]
    all_articles: false
  LSTM-3-importance-concat-greedy:
    model: LSTM-3-importance-concat
    method: greedy
    rerankers: [none]
    all_articles: false
  SpanPointer-headlines-greedy:
    model: SpanPointer-headlines
    method: greedy
    rerankers: [none]
    all_articles: false
  SpanPointer-headlines-sample:
    model: SpanPointer-headlines
    method: sample
    rerankers: [consensus, learned]
    all_articles: false
  BART-beam:
    model: BART
    method: beam
    rerankers: [none, top5sent, learned, composed, oracle]
    all_articles: false
  BART-dbs-g:
    model: BART
    method: dbs-g
    rerankers: [none, top5sent, oracle]
    all_articles: false
  BART-dbs-l:
    model: BART
    method: dbs-l
    rerankers: [none, top5sent, learned, composed, oracle]
    all_articles: false
systems:
  BART-released:
    dataset: plain
    path: data/raw/systems/bart.jsonl.xz
    rerankers: [none]
    encoding: utf-8
    id_column:
    prediction_column:
  SimCLS:
    dataset: plain
    path: data/raw/systems/simcls.jsonl.xz
    rerankers: [none]
    encoding: utf-8
    id_column:
    prediction_column:
  BRIO:
    dataset: plain
    path: data/raw/systems/rose/brio.jsonl.xz
    rerankers: [none]
    encoding: utf-8
    id_column:
    prediction_column:
omitted:
