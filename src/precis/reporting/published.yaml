# Published results. Tables are those of Tran (2017). Scores are F1, from 0 to 100.

references:  # Markdown
  - >-
    Chien Xuan Tran. 2017. *Abstractive Text Summarization Using Deep Learning.* Master's thesis,
    Japan Advanced Institute of Science and Technology. <http://hdl.handle.net/10119/14711>
  - >-
    Elliott Jobson and Abiel Gutiérrez. *Abstractive Text Summarization using Attentive
    Sequence-to-Sequence RNNs.* Report, Stanford University.

corpus:  # Table 4.1 and the text above it
  train: {available: 277554, used: 277554}
  validation: {available: 13367, used: 3000}
  test: {available: 11443, used: 500}

settings:  # Table 4.2 and section 4.2, keyed by our parameter: [label, value]
  train.batch_size: [Batch size, 32]
  network.word_dim: [Word dimension, 100]
  network.pos_dim: [Part-of-speech dimension, 30]
  network.hidden: [Hidden size, 256]
  train.learning_rate: [Learning rate, 0.001]
  train.sampled_classes: [Sampled softmax classes, 4096]
  network.cnn_kernels: [CNN kernels, [1, 2, 3, 4, 5, 6, 7]]
  network.cnn_maps: [CNN feature maps, [50, 100, 150, 200, 200, 200, 200]]
  text.max_sentences: [Most sentences, 35]
  text.max_sentence_length: [Longest sentence, 50]
  text.max_input: [Longest input, 800]
  text.max_output: [Longest output, 100]
  vocabulary.input: [Input vocabulary, 150000]
  vocabulary.output: [Output vocabulary, 100000]
  train.min_epochs: [Epochs before early stopping, 20]
  train.patience: [Patience, 2]
  decode.diversity: [Diversity between groups λ, 1.0]
  decode.beta: [Repetition penalty β, 2.0]

training:  # Table 4.3
  AttnSeq2Seq: {epochs: 24, hours: 10.4}
  HierEnc: {epochs: 23, hours: 4.8}
  HierEnc+POS: {epochs: 24, hours: 6.4}
  HierEnc-SW: {epochs: 25, hours: 4.4}

beams: [2, 5, 10, 20]

decoding_seconds:  # Table 4.6: 500 articles, by beam
  AttnSeq2Seq: [342, 476, 688, 1188]
  HierEnc: [82, 107, 162, 267]
  HierEnc+POS: [157, 206, 309, 517]
  HierEnc-SW: [121, 163, 254, 430]

rouge:  # Tables 4.5 and 4.7: "model method re-ranker", then ROUGE-1, 2 and L, each by beam
  AttnSeq2Seq beam none:
    full: [[21.3, 21.6, 21.9, 22.2], [5.7, 5.9, 5.9, 5.9], [19.1, 19.3, 19.4, 19.7]]
    75b: [[20.9, 21.1, 21.6, 21.2], [6.6, 6.7, 6.9, 6.5], [14.6, 14.6, 14.9, 14.7]]
  HierEnc beam none:
    full: [[21.8, 18.0, 17.6, 17.0], [3.9, 3.2, 3.1, 3.1], [19.9, 16.5, 16.1, 15.6]]
    75b: [[20.2, 19.6, 19.4, 18.6], [3.6, 3.6, 3.7, 3.5], [13.4, 12.9, 12.7, 12.1]]
  HierEnc+POS beam none:
    full: [[23.5, 21.8, 20.9, 20.1], [3.9, 3.8, 3.7, 3.7], [21.4, 19.7, 18.9, 18.2]]
    75b: [[20.9, 20.3, 19.6, 19.2], [3.7, 4.1, 4.2, 4.3], [13.7, 13.3, 12.9, 12.8]]
  HierEnc-SW beam none:
    full: [[21.5, 21.1, 20.5, 20.2], [3.7, 3.7, 3.7, 3.7], [19.8, 19.3, 18.6, 18.4]]
    75b: [[16.8, 17.5, 17.0, 16.4], [2.8, 3.0, 3.0, 2.7], [11.3, 11.7, 11.4, 11.3]]
  AttnSeq2Seq beam oracle:
    full: [[21.7, 23.2, 24.2, 24.8], [5.9, 6.6, 7.0, 7.3], [19.5, 20.8, 21.6, 22.1]]
    75b: [[21.0, 21.7, 22.3, 22.4], [6.7, 7.1, 7.3, 7.3], [14.6, 15.1, 15.5, 15.5]]
  AttnSeq2Seq dbs-g top5sent:
    full: [[22.2, 23.6, 24.8, 25.6], [6.0, 6.5, 6.7, 6.9], [20.0, 21.3, 22.2, 22.9]]
    75b: [[20.1, 19.2, 18.8, 18.0], [6.3, 5.6, 5.2, 4.6], [14.1, 13.2, 12.8, 12.1]]
  AttnSeq2Seq dbs-g oracle:
    full: [[22.3, 24.1, 26.0, 27.6], [6.1, 6.7, 7.4, 8.0], [20.2, 21.8, 23.5, 24.9]]
    75b: [[20.7, 20.7, 21.1, 20.1], [6.6, 6.7, 6.3, 5.7], [14.4, 14.3, 14.4, 13.8]]
  AttnSeq2Seq dbs-l top5sent:
    full: [[25.0, 27.4, 28.2, 28.9], [6.7, 7.3, 7.4, 7.5], [22.4, 24.4, 25.1, 25.6]]
    75b: [[20.7, 19.9, 18.7, 18.9], [6.7, 6.1, 5.3, 5.1], [14.3, 13.5, 13.0, 12.8]]
  AttnSeq2Seq dbs-l oracle:
    full: [[25.5, 28.4, 29.7, 30.9], [7.0, 7.8, 10.0, 10.7], [22.9, 25.5, 26.5, 27.5]]
    75b: [[21.5, 21.6, 20.8, 20.7], [7.1, 7.3, 6.6, 6.3], [14.9, 14.9, 14.4, 14.1]]

others:  # anonymized CNN/Daily Mail
  75b:
    NN-WE (Cheng and Lapata 2016), from Table 4.8: [15.7, 6.4, 9.8]
  full:
    Nallapati et al. 2016, from Table 4.9: [35.5, 16.6, 32.7]
    Nallapati et al. 2016, from NLP-progress: [35.46, 13.30, 32.65]
    Lead-3, from NLP-progress: [39.2, 15.7, 35.5]
    Paulus et al. 2018, from NLP-progress: [39.87, 15.82, 36.90]

plain:  # CNN/Daily Mail without anonymization, full-length, from NLP-progress
  Lead-3 (See et al. 2017): [40.34, 17.70, 36.57]
  Pointer-generator + coverage (See et al. 2017): [39.53, 17.28, 36.38]
  Bottom-up (Gehrmann et al. 2018): [41.22, 18.68, 38.34]
  DCA (Celikyilmaz et al. 2018): [41.69, 19.47, 37.92]
  MatchSum (Zhong et al. 2020), extractive, pre-trained: [44.41, 20.86, 40.55]

strongest:  # likewise; all are pre-trained
  BART-large: [44.16, 21.28, 40.90]
  SimCLS: [46.67, 22.15, 43.54]
  BRIO: [47.78, 23.55, 44.57]

headlines:  # Jobson and Gutiérrez, section 6
  scale:
    Training pairs: 100000
    Pairs seen in training: 1000000
    Words: 5000
    Word dimension: 200
    Hidden size: 200
  last_loss: 6.5843
  overfit_stopped: 80  # its last epoch, of 600
