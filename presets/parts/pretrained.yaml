# What `precis preset NAME --only pretrained` adds to a study that has no pre-trained model.
# An article takes about 12 core-seconds per search and beam size.
datasets:
  plain: {anonymize: false, tag: false, corpus: news}
models:
  BART: {dataset: plain, pretrained: facebook/bart-large-cnn}
searches:
  BART-beam: {model: BART, method: beam, rerankers: [none, top5sent, learned, composed, oracle]}
  BART-dbs-g: {model: BART, method: dbs-g, rerankers: [none, top5sent, oracle]}
  BART-dbs-l: {model: BART, method: dbs-l, rerankers: [none, top5sent, learned, composed, oracle]}
decode: {beams: [2, 4], beta: 1.0, betas: [1.0], articles: 128}
