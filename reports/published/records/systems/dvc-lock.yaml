schema: '2.0'
stages:
  source:
    cmd: python -m stages source
    outs:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/embeddings
      hash: md5
      md5: fdc559b54d988f74fff3792dd5a1842c.dir
      size: 45
      nfiles: 1
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/configs/headlines.json
      hash: md5
      md5: 368ea06d8914feec6419b28d47147fc6
      size: 15
    - path: artifacts/configs/revisions.json
      hash: md5
      md5: 7082a96cf5913d0bb8e6c9a4e79ed816
      size: 20
    - path: artifacts/configs/splits
      hash: md5
      md5: 578ff22a7154372d3d4a359751714c3e.dir
      size: 44
      nfiles: 1
    - path: artifacts/configs/splits.json
      hash: md5
      md5: ace7b6cd806a5599f3caf56cf24c2ddd
      size: 28
    - path: artifacts/fingerprints.json
      hash: md5
      md5: e9820104912c4aaf6109dc5ebf4fc5c7
      size: 90
    - path: artifacts/source.json
      hash: md5
      md5: 27ac18ec82eb38e63b225bb968aa493a
      size: 63
    - path: artifacts/systems
      hash: md5
      md5: 4f86b78850132cf716914ef9be688e17.dir
      size: 3394228
      nfiles: 4
  ingest:
    cmd: python -m stages ingest
    deps:
    - path: artifacts/configs/splits.json
      hash: md5
      md5: ace7b6cd806a5599f3caf56cf24c2ddd
      size: 28
    - path: artifacts/source.json
      hash: md5
      md5: 27ac18ec82eb38e63b225bb968aa493a
      size: 63
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/ingest.py
      hash: md5
      md5: 7bb0ba3eec1ff6a6913a18127acfffd0
      size: 1180
    params:
      params.yaml:
        data:
          source: data/raw/cnndm
          seed: 1
          train: 100000
          validation: 500
          test:
          encoding: utf-8
          article_column:
          summary_column:
          id_column:
    outs:
    - path: artifacts/corpus
      hash: md5
      md5: a3c30a9fd33d124ec6401347763c2d64.dir
      size: 290681285
      nfiles: 4
    - path: results/times/ingest.json
      hash: md5
      md5: 95833b5b2bb678c7e1470c4e805077d6
      size: 195
  headlines:
    cmd: python -m stages headlines
    deps:
    - path: artifacts/configs/headlines.json
      hash: md5
      md5: 368ea06d8914feec6419b28d47147fc6
      size: 15
    - path: artifacts/corpus
      hash: md5
      md5: a3c30a9fd33d124ec6401347763c2d64.dir
      size: 290681285
      nfiles: 4
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/headlines.py
      hash: md5
      md5: a1f7815a248b865d4c9fe3ae7758565b
      size: 1299
    outs:
    - path: artifacts/headlines
      hash: md5
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: results/times/headlines.json
      hash: md5
      md5: ad217fc3acae5b07c696c5795b2b50e4
      size: 196
  preprocess@plain:
    cmd: python -m stages preprocess plain
    deps:
    - path: artifacts/configs/splits/plain.json
      hash: md5
      md5: a687ca28a316f988e2efcb5adfe0f436
      size: 44
    - path: artifacts/corpus
      hash: md5
      md5: a3c30a9fd33d124ec6401347763c2d64.dir
      size: 290681285
      nfiles: 4
    - path: artifacts/headlines
      hash: md5
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: notebooks/showcase-headlines.jsonl
      hash: md5
      md5: 9491d287d1a99732c8070afbcb862ba7
      size: 627
    - path: notebooks/showcase.jsonl
      hash: md5
      md5: bc4497a85a09730925d700fb2e9ae560
      size: 3403
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/preprocess.py
      hash: md5
      md5: 0f9a078c620de90cf60f05fffdaf788c
      size: 1475
    params:
      params.yaml:
        datasets.plain:
          anonymize: false
          tag: false
          corpus: news
        text.max_sentences: 8
    outs:
    - path: artifacts/examples/plain
      hash: md5
      md5: 29c3552869dfe687b1f6f93ff44aa833.dir
      size: 30968966
      nfiles: 4
    - path: results/times/preprocess@plain.json
      hash: md5
      md5: a893c90664a495da3e09387cc3104f26
      size: 208
  vocabulary@plain:
    cmd: python -m stages vocabulary plain
    deps:
    - path: artifacts/examples/plain/train.parquet
      hash: md5
      md5: 5c00ebe912d6d02f18404acac354d3db
      size: 681
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/vocabulary.py
      hash: md5
      md5: 23ef73c051ddba524f8052a7be3e582f
      size: 566
    params:
      params.yaml:
        vocabulary.input: 20000
    outs:
    - path: artifacts/vocabularies/plain.json
      hash: md5
      md5: b86747ebb4aa6ed74e6cb2621efd00fb
      size: 64
    - path: results/times/vocabulary@plain.json
      hash: md5
      md5: 5ff557f01aa693a189d280657d472211
      size: 196
  word2vec@plain:
    cmd: python -m stages word2vec plain
    deps:
    - path: artifacts/configs/embeddings/plain.json
      hash: md5
      md5: 2f0739dce420767318d380ff35afdfae
      size: 45
    - path: artifacts/configs/splits/plain.json
      hash: md5
      md5: a687ca28a316f988e2efcb5adfe0f436
      size: 44
    - path: artifacts/examples/plain/train.parquet
      hash: md5
      md5: 5c00ebe912d6d02f18404acac354d3db
      size: 681
    - path: artifacts/vocabularies/plain.json
      hash: md5
      md5: b86747ebb4aa6ed74e6cb2621efd00fb
      size: 64
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/word2vec.py
      hash: md5
      md5: d1cbc3afe98659712bd98fceb75e9204
      size: 1824
    params:
      params.yaml:
        seed: 1
    outs:
    - path: artifacts/embeddings/plain.npy
      hash: md5
      md5: 5833ab88d8f240bdae87c5ce0170dcdf
      size: 128
    - path: results/times/word2vec@plain.json
      hash: md5
      md5: dc6e042d83f7d8ad54251cacf82cf17b
      size: 196
  plan:
    cmd: python -m stages plan
    deps:
    - path: artifacts/configs/revisions.json
      hash: md5
      md5: 7082a96cf5913d0bb8e6c9a4e79ed816
      size: 20
    - path: artifacts/corpus
      hash: md5
      md5: a3c30a9fd33d124ec6401347763c2d64.dir
      size: 290681285
      nfiles: 4
    - path: artifacts/examples
      hash: md5
      md5: dfa06f9ce28bdab70c54675d29bb915c.dir
      size: 30968966
      nfiles: 4
    - path: artifacts/headlines
      hash: md5
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: notebooks/showcase-headlines.jsonl
      hash: md5
      md5: 9491d287d1a99732c8070afbcb862ba7
      size: 627
    - path: notebooks/showcase.jsonl
      hash: md5
      md5: bc4497a85a09730925d700fb2e9ae560
      size: 3403
    - path: params.yaml
      hash: md5
      md5: b26958f04e9653803ba78270bcf91b99
      size: 10852
    - path: src/precis/additions
      hash: md5
      md5: 55ea8852a3f3809c689c008d6e2500a8.dir
      size: 465
      nfiles: 4
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/decoding
      hash: md5
      md5: 3537967796f7640b6c2017f14ad35eb2.dir
      size: 37929
      nfiles: 7
    - path: src/precis/experiments
      hash: md5
      md5: f0cd0caad37f2103eff9a15f120e8221.dir
      size: 20311
      nfiles: 5
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/inference
      hash: md5
      md5: 06880e04191a5326edcb2c19f785cfc3.dir
      size: 19372
      nfiles: 6
    - path: src/precis/models
      hash: md5
      md5: 19c5b1a1d0c64870fb090e48d171bdf0.dir
      size: 113387
      nfiles: 25
    - path: src/precis/pretrained
      hash: md5
      md5: 308474dc41b793889ed9bac26861414c.dir
      size: 35843
      nfiles: 9
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: src/precis/training
      hash: md5
      md5: a8efacee48ae3614ea50f50430be4035.dir
      size: 29979
      nfiles: 9
    - path: stages/decode.py
      hash: md5
      md5: ca9ce37a56a9253aec81e8c2a238f80a
      size: 3068
    - path: stages/plan.py
      hash: md5
      md5: 99065f0ff036eadaff797496f71ca289
      size: 1621
    - path: stages/train.py
      hash: md5
      md5: 886ac2d391e31f474b5a05dcd40ad65d
      size: 2063
    outs:
    - path: artifacts/configs/code
      hash: md5
      md5: a6a55ffd43439f32b33c4311b18e9d71.dir
      size: 38
      nfiles: 2
    - path: artifacts/configs/decoding
      hash: md5
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: artifacts/configs/extras.json
      hash: md5
      md5: b281390879cb4f03a9bbe5c9d50a162f
      size: 25
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 9527e4854b4ff52ab1adfba404759f38
      size: 90
    - path: artifacts/configs/training
      hash: md5
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: results/times/plan.json
      hash: md5
      md5: 4f61400c2f158a1a33e0a8829b933c37
      size: 196
  probe:
    cmd: python -m stages probe
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 9527e4854b4ff52ab1adfba404759f38
      size: 90
    - path: artifacts/examples
      hash: md5
      md5: dfa06f9ce28bdab70c54675d29bb915c.dir
      size: 30968966
      nfiles: 4
    - path: models
      hash: md5
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/decoding
      hash: md5
      md5: 3537967796f7640b6c2017f14ad35eb2.dir
      size: 37929
      nfiles: 7
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/inference
      hash: md5
      md5: 06880e04191a5326edcb2c19f785cfc3.dir
      size: 19372
      nfiles: 6
    - path: src/precis/models
      hash: md5
      md5: 19c5b1a1d0c64870fb090e48d171bdf0.dir
      size: 113387
      nfiles: 25
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/probe.py
      hash: md5
      md5: 0612818bb2e24b42282f5e3108e2864e
      size: 690
    params:
      params.yaml:
        decode.split: test
    outs:
    - path: artifacts/probes
      hash: md5
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: results/times/probe.json
      hash: md5
      md5: 9d06ef4a4a48726799517103aa3a0de8
      size: 196
  rerank:
    cmd: python -m stages rerank
    deps:
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/examples
      hash: md5
      md5: dfa06f9ce28bdab70c54675d29bb915c.dir
      size: 30968966
      nfiles: 4
    - path: artifacts/probes
      hash: md5
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: artifacts/systems
      hash: md5
      md5: 4f86b78850132cf716914ef9be688e17.dir
      size: 3394228
      nfiles: 4
    - path: results/nbest
      hash: md5
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: src/precis/additions/rerankers
      hash: md5
      md5: 8d598b24004a0f8009a5212d906bd6f7.dir
      size: 96
      nfiles: 1
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/evaluation
      hash: md5
      md5: a49dc0ae29ec158c9253f25fbbfac815.dir
      size: 35557
      nfiles: 12
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/layout
      hash: md5
      md5: 62646b965a2f192f8785fe06ba7488e5.dir
      size: 720666
      nfiles: 20
    - path: src/precis/postprocessing
      hash: md5
      md5: e6acd71dc4775642900ca59ecc0bdbb3.dir
      size: 17130
      nfiles: 4
    - path: src/precis/reranking
      hash: md5
      md5: fd74a446165bf257c78d2479ad6b35f7.dir
      size: 90612
      nfiles: 13
    - path: src/precis/scoring
      hash: md5
      md5: 370e697f5e2b40177d29fdcee71d7fe8.dir
      size: 132120
      nfiles: 13
    - path: src/precis/shipped
      hash: md5
      md5: cb22048952d0b42eea8c1415824fbe51.dir
      size: 10308922
      nfiles: 4
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/rerank.py
      hash: md5
      md5: fb48bcefc4dff623545fa3f6ba76e201
      size: 1134
    params:
      params.yaml:
        decode.beta: 2.0
        decode.split: test
        searches: {}
    outs:
    - path: artifacts/judged.parquet
      hash: md5
      md5: 451dbe1953d01184a48bb019d530966a
      size: 4546
    - path: results/summaries.parquet
      hash: md5
      md5: 299e535961798ed4d107edc18a00b6ae
      size: 7374264
    - path: results/times/rerank.json
      hash: md5
      md5: dd0ea4bfa70addc0c317623015b71ffe
      size: 194
  score:
    cmd: python -m stages score
    deps:
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 9527e4854b4ff52ab1adfba404759f38
      size: 90
    - path: artifacts/examples
      hash: md5
      md5: dfa06f9ce28bdab70c54675d29bb915c.dir
      size: 30968966
      nfiles: 4
    - path: results/summaries.parquet
      hash: md5
      md5: 299e535961798ed4d107edc18a00b6ae
      size: 7374264
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/evaluation
      hash: md5
      md5: a49dc0ae29ec158c9253f25fbbfac815.dir
      size: 35557
      nfiles: 12
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/layout
      hash: md5
      md5: 62646b965a2f192f8785fe06ba7488e5.dir
      size: 720666
      nfiles: 20
    - path: src/precis/postprocessing
      hash: md5
      md5: e6acd71dc4775642900ca59ecc0bdbb3.dir
      size: 17130
      nfiles: 4
    - path: src/precis/reranking
      hash: md5
      md5: fd74a446165bf257c78d2479ad6b35f7.dir
      size: 90612
      nfiles: 13
    - path: src/precis/scoring
      hash: md5
      md5: 370e697f5e2b40177d29fdcee71d7fe8.dir
      size: 132120
      nfiles: 13
    - path: src/precis/shipped
      hash: md5
      md5: cb22048952d0b42eea8c1415824fbe51.dir
      size: 10308922
      nfiles: 4
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/score.py
      hash: md5
      md5: caff2b0ce841bab5bf2bd489ed9a1401
      size: 1580
    params:
      params.yaml:
        decode.beta: 2.0
        decode.split: test
        seed: 1
    outs:
    - path: results/articles.parquet
      hash: md5
      md5: 192edc6fe006a82ddf6c8ce1d50177e5
      size: 1715914
    - path: results/metrics.json
      hash: md5
      md5: c55c44213eb2690cc6e940fc1d00252f
      size: 28
    - path: results/penalty.csv
      hash: md5
      md5: 094d0c6a40b8ea565e21b4e62a4edce9
      size: 29
    - path: results/scores.csv
      hash: md5
      md5: 58c00ec96fbae3a76710918d7eb00450
      size: 3442
    - path: results/times/score.json
      hash: md5
      md5: 8d0128d127c566ae1a9f06f68d543c54
      size: 195
  judge:
    cmd: python -m stages judge
    deps:
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/examples
      hash: md5
      md5: dfa06f9ce28bdab70c54675d29bb915c.dir
      size: 30968966
      nfiles: 4
    - path: artifacts/judged.parquet
      hash: md5
      md5: 451dbe1953d01184a48bb019d530966a
      size: 4546
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/evaluation
      hash: md5
      md5: a49dc0ae29ec158c9253f25fbbfac815.dir
      size: 35557
      nfiles: 12
    - path: src/precis/faithfulness
      hash: md5
      md5: 05c8b775ecd067aa1d7edddec71a8625.dir
      size: 15733
      nfiles: 7
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/layout
      hash: md5
      md5: 62646b965a2f192f8785fe06ba7488e5.dir
      size: 720666
      nfiles: 20
    - path: src/precis/postprocessing
      hash: md5
      md5: e6acd71dc4775642900ca59ecc0bdbb3.dir
      size: 17130
      nfiles: 4
    - path: src/precis/pretrained
      hash: md5
      md5: 308474dc41b793889ed9bac26861414c.dir
      size: 35843
      nfiles: 9
    - path: src/precis/reranking
      hash: md5
      md5: fd74a446165bf257c78d2479ad6b35f7.dir
      size: 90612
      nfiles: 13
    - path: src/precis/scoring
      hash: md5
      md5: 370e697f5e2b40177d29fdcee71d7fe8.dir
      size: 132120
      nfiles: 13
    - path: src/precis/shipped
      hash: md5
      md5: cb22048952d0b42eea8c1415824fbe51.dir
      size: 10308922
      nfiles: 4
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/judge.py
      hash: md5
      md5: 6426a50fee998fd58cc4c390cfefdb95
      size: 842
    outs:
    - path: results/faithfulness.parquet
      hash: md5
      md5: 76cdcbf5f2c6cbbd4859ea1da5aa5f53
      size: 4187
    - path: results/times/judge.json
      hash: md5
      md5: 9908a274ccb71c9a0bfb8075bfbb7c23
      size: 195
  extras:
    cmd: python -m stages extras
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/extras.json
      hash: md5
      md5: b281390879cb4f03a9bbe5c9d50a162f
      size: 25
    - path: artifacts/embeddings
      hash: md5
      md5: 308cf2ab3bfe4e6107fb8b0240892a33.dir
      size: 128
      nfiles: 1
    - path: artifacts/examples
      hash: md5
      md5: dfa06f9ce28bdab70c54675d29bb915c.dir
      size: 30968966
      nfiles: 4
    - path: artifacts/vocabularies
      hash: md5
      md5: 7dd2810577d0c39d52e5e508ea17f7cc.dir
      size: 64
      nfiles: 1
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/decoding
      hash: md5
      md5: 3537967796f7640b6c2017f14ad35eb2.dir
      size: 37929
      nfiles: 7
    - path: src/precis/evaluation
      hash: md5
      md5: a49dc0ae29ec158c9253f25fbbfac815.dir
      size: 35557
      nfiles: 12
    - path: src/precis/experiments
      hash: md5
      md5: f0cd0caad37f2103eff9a15f120e8221.dir
      size: 20311
      nfiles: 5
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/inference
      hash: md5
      md5: 06880e04191a5326edcb2c19f785cfc3.dir
      size: 19372
      nfiles: 6
    - path: src/precis/layout
      hash: md5
      md5: 62646b965a2f192f8785fe06ba7488e5.dir
      size: 720666
      nfiles: 20
    - path: src/precis/models
      hash: md5
      md5: 19c5b1a1d0c64870fb090e48d171bdf0.dir
      size: 113387
      nfiles: 25
    - path: src/precis/postprocessing
      hash: md5
      md5: e6acd71dc4775642900ca59ecc0bdbb3.dir
      size: 17130
      nfiles: 4
    - path: src/precis/reranking
      hash: md5
      md5: fd74a446165bf257c78d2479ad6b35f7.dir
      size: 90612
      nfiles: 13
    - path: src/precis/scoring
      hash: md5
      md5: 370e697f5e2b40177d29fdcee71d7fe8.dir
      size: 132120
      nfiles: 13
    - path: src/precis/shipped
      hash: md5
      md5: cb22048952d0b42eea8c1415824fbe51.dir
      size: 10308922
      nfiles: 4
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: src/precis/training
      hash: md5
      md5: a8efacee48ae3614ea50f50430be4035.dir
      size: 29979
      nfiles: 9
    - path: stages/extras.py
      hash: md5
      md5: 6cae8c122e9930fa3443dacf5938a693
      size: 836
    outs:
    - path: artifacts/extras
      hash: md5
      md5: 4fb45079351c6151e478b7420528a600.dir
      size: 3
      nfiles: 1
    - path: results/times/extras.json
      hash: md5
      md5: 12f4d7f6bf75263a7bbf252b8a69e570
      size: 194
  report:
    cmd: python -m stages report
    deps:
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/configs/headlines.json
      hash: md5
      md5: 368ea06d8914feec6419b28d47147fc6
      size: 15
    - path: artifacts/corpus/counts.json
      hash: md5
      md5: 92359b341d4f707d5603e5f8bffbbd80
      size: 418
    - path: artifacts/examples
      hash: md5
      md5: dfa06f9ce28bdab70c54675d29bb915c.dir
      size: 30968966
      nfiles: 4
    - path: artifacts/extras
      hash: md5
      md5: 4fb45079351c6151e478b7420528a600.dir
      size: 3
      nfiles: 1
    - path: artifacts/headlines
      hash: md5
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: artifacts/probes
      hash: md5
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: artifacts/source.json
      hash: md5
      md5: 27ac18ec82eb38e63b225bb968aa493a
      size: 63
    - path: artifacts/systems
      hash: md5
      md5: 4f86b78850132cf716914ef9be688e17.dir
      size: 3394228
      nfiles: 4
    - path: artifacts/vocabularies
      hash: md5
      md5: 7dd2810577d0c39d52e5e508ea17f7cc.dir
      size: 64
      nfiles: 1
    - path: models
      hash: md5
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: notebooks
      hash: md5
      md5: c5aa2aee5aeb4cfb6e02fae1bf1c9283.dir
      size: 64105
      nfiles: 7
    - path: presets
      hash: md5
      md5: 76a8a43e10702000289e96e7d788af79.dir
      size: 5625
      nfiles: 4
    - path: results/articles.parquet
      hash: md5
      md5: 192edc6fe006a82ddf6c8ce1d50177e5
      size: 1715914
    - path: results/curves
      hash: md5
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: results/faithfulness.parquet
      hash: md5
      md5: 76cdcbf5f2c6cbbd4859ea1da5aa5f53
      size: 4187
    - path: results/nbest
      hash: md5
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: results/scores.csv
      hash: md5
      md5: 58c00ec96fbae3a76710918d7eb00450
      size: 3442
    - path: results/summaries.parquet
      hash: md5
      md5: 299e535961798ed4d107edc18a00b6ae
      size: 7374264
    - path: results/timings
      hash: md5
      md5: ba4f0654f84e902d6dbe66a199c2781b.dir
      size: 0
      nfiles: 1
    - path: src/precis/config
      hash: md5
      md5: 1aaf974c47385d235fd2d99c3b95aa1e.dir
      size: 75319
      nfiles: 19
    - path: src/precis/core
      hash: md5
      md5: 76f49a3e0f022f5e5a1ed7cf0c0cf3e0.dir
      size: 25986
      nfiles: 10
    - path: src/precis/corpus
      hash: md5
      md5: c8d65b7ea3e35eb1a246810b54588860.dir
      size: 164874
      nfiles: 39
    - path: src/precis/evaluation
      hash: md5
      md5: a49dc0ae29ec158c9253f25fbbfac815.dir
      size: 35557
      nfiles: 12
    - path: src/precis/experiments
      hash: md5
      md5: f0cd0caad37f2103eff9a15f120e8221.dir
      size: 20311
      nfiles: 5
    - path: src/precis/faithfulness
      hash: md5
      md5: 05c8b775ecd067aa1d7edddec71a8625.dir
      size: 15733
      nfiles: 7
    - path: src/precis/features
      hash: md5
      md5: f29215e69fb1708004868b51aedfe528.dir
      size: 21832
      nfiles: 7
    - path: src/precis/layout
      hash: md5
      md5: 62646b965a2f192f8785fe06ba7488e5.dir
      size: 720666
      nfiles: 20
    - path: src/precis/postprocessing
      hash: md5
      md5: e6acd71dc4775642900ca59ecc0bdbb3.dir
      size: 17130
      nfiles: 4
    - path: src/precis/reporting
      hash: md5
      md5: 8f5ccd58da3cb9874eff668970129353.dir
      size: 344198
      nfiles: 88
    - path: src/precis/reranking
      hash: md5
      md5: fd74a446165bf257c78d2479ad6b35f7.dir
      size: 90612
      nfiles: 13
    - path: src/precis/scoring
      hash: md5
      md5: 370e697f5e2b40177d29fdcee71d7fe8.dir
      size: 132120
      nfiles: 13
    - path: src/precis/shipped
      hash: md5
      md5: cb22048952d0b42eea8c1415824fbe51.dir
      size: 10308922
      nfiles: 4
    - path: src/precis/text
      hash: md5
      md5: 29a5b263ba2e10baf0c9b1b0bb31dd8f.dir
      size: 1186145
      nfiles: 35
    - path: stages/report.py
      hash: md5
      md5: af47724fca0e3d216485c71362206163
      size: 277
    params:
      params.yaml:
        backend:
        data:
          source: data/raw/cnndm
          seed: 1
          train: 100000
          validation: 500
          test:
          encoding: utf-8
          article_column:
          summary_column:
          id_column:
        datasets:
          plain:
            anonymize: false
            tag: false
            corpus: news
        decode:
          split: test
          beams:
          - 2
          - 5
          - 10
          - 20
          groups:
          diversity: 1.0
          beta: 2.0
          betas:
          - 0.0
          - 0.25
          - 0.5
          - 1.0
          - 2.0
          - 4.0
          ban_unk: true
          articles: 1000
          min_length: 45
          length_penalty: 1.0
          block_ngrams: 3
          samples: 16
          temperature: 0.7
        devices: one
        faithfulness:
          judge:
          revision:
          articles: 100
          rerankers:
          - none
          - top5sent
          - composed
        headlines:
          source:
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
          epochs: 12
          checks_per_epoch: 2
          pointer_epochs: 3
          vocabularies:
          - 200
          - 1000
          - 5000
          - 15000
          optimizer_pairs: 1000000
          overfit_pairs: 1000
          overfit_words: 3000
          overfit_epochs: 600
        models: {}
        network:
          word_dim: 100
          pos_dim: 30
          hidden: 128
          attention: 64
          cnn_kernels:
          - 1
          - 2
          - 3
          - 4
          cnn_maps:
          - 32
          - 64
          - 48
          - 48
          bridge: true
        omitted:
          datasets:
            anonymized:
              anonymize: true
              tag: true
              corpus: news
            plain: kept
            headlines:
              anonymize: false
              tag: false
              corpus: headlines
          models:
            AttnSeq2Seq:
              dataset: anonymized
              encoder: words
              decoder: attention
              cell: gru
              bidirectional: true
              attention: additive
              pos: false
              drop_stop_words: false
              without: []
            HierEnc:
              dataset: anonymized
              encoder: sentences
              decoder: attention
              cell: gru
              bidirectional: true
              attention: additive
              pos: false
              drop_stop_words: false
              without: []
            HierEnc+POS:
              dataset: anonymized
              encoder: sentences
              decoder: attention
              cell: gru
              bidirectional: true
              attention: additive
              pos: true
              drop_stop_words: false
              without: []
            HierEnc-SW:
              dataset: anonymized
              encoder: sentences
              decoder: attention
              cell: gru
              bidirectional: true
              attention: additive
              pos: false
              drop_stop_words: true
              without: []
            SpanPointer:
              dataset: plain
              encoder: words
              decoder: pointer
              cell: gru
              bidirectional: true
              attention: additive
              pos: false
              drop_stop_words: false
              without: []
            SpanPointer-anon:
              dataset: anonymized
              encoder: words
              decoder: pointer
              cell: gru
              bidirectional: true
              attention: additive
              pos: false
              drop_stop_words: false
              without: []
            LSTM-1:
              dataset: headlines
              encoder: words
              decoder: attention
              cell: lstm
              bidirectional: false
              attention: none
              pos: false
              drop_stop_words: false
              without:
              - vectors
            LSTM-2:
              dataset: headlines
              encoder: words
              decoder: attention
              cell: lstm
              bidirectional: true
              attention: none
              pos: false
              drop_stop_words: false
              without: []
            LSTM-3-dot:
              dataset: headlines
              encoder: words
              decoder: attention
              cell: lstm
              bidirectional: true
              attention: dot
              pos: false
              drop_stop_words: false
              without: []
            LSTM-3-bilinear:
              dataset: headlines
              encoder: words
              decoder: attention
              cell: lstm
              bidirectional: true
              attention: bilinear
              pos: false
              drop_stop_words: false
              without: []
            LSTM-3-importance-add:
              dataset: headlines
              encoder: words
              decoder: attention
              cell: lstm
              bidirectional: true
              attention: importance-add
              pos: false
              drop_stop_words: false
              without: []
            LSTM-3-importance-concat:
              dataset: headlines
              encoder: words
              decoder: attention
              cell: lstm
              bidirectional: true
              attention: importance-concat
              pos: false
              drop_stop_words: false
              without: []
            SpanPointer-headlines:
              dataset: headlines
              encoder: words
              decoder: pointer
              cell: gru
              bidirectional: true
              attention: additive
              pos: false
              drop_stop_words: false
              without: []
          searches:
            AttnSeq2Seq-greedy:
              model: AttnSeq2Seq
              method: greedy
              rerankers:
              - none
              - top5sent
              - oracle
              all_articles: false
            AttnSeq2Seq-beam:
              model: AttnSeq2Seq
              method: beam
              rerankers:
              - none
              - top5sent
              - oracle
              all_articles: narrowest
            AttnSeq2Seq-dbs-g:
              model: AttnSeq2Seq
              method: dbs-g
              rerankers:
              - none
              - top5sent
              - consensus
              - oracle
              all_articles: false
            AttnSeq2Seq-dbs-l:
              model: AttnSeq2Seq
              method: dbs-l
              rerankers:
              - none
              - top5sent
              - consensus
              - oracle
              all_articles: widest
            AttnSeq2Seq-local:
              model: AttnSeq2Seq
              method: local
              rerankers:
              - none
              - top5sent
              - oracle
              all_articles: false
            AttnSeq2Seq-blocked:
              model: AttnSeq2Seq
              method: blocked
              rerankers:
              - none
              all_articles: false
            HierEnc-beam:
              model: HierEnc
              method: beam
              rerankers:
              - none
              all_articles: narrowest
            HierEnc+POS-beam:
              model: HierEnc+POS
              method: beam
              rerankers:
              - none
              all_articles: narrowest
            HierEnc-SW-beam:
              model: HierEnc-SW
              method: beam
              rerankers:
              - none
              all_articles: narrowest
            SpanPointer-greedy:
              model: SpanPointer
              method: greedy
              rerankers:
              - none
              all_articles: false
            SpanPointer-beam:
              model: SpanPointer
              method: beam
              rerankers:
              - none
              - top5sent
              - oracle
              all_articles: false
            SpanPointer-dbs-g:
              model: SpanPointer
              method: dbs-g
              rerankers:
              - none
              - top5sent
              - consensus
              - learned
              - oracle
              all_articles: false
            SpanPointer-dbs-l:
              model: SpanPointer
              method: dbs-l
              rerankers:
              - none
              - top5sent
              - consensus
              - learned
              - oracle
              all_articles: false
            SpanPointer-local:
              model: SpanPointer
              method: local
              rerankers:
              - none
              - top5sent
              - oracle
              all_articles: false
            SpanPointer-blocked:
              model: SpanPointer
              method: blocked
              rerankers:
              - none
              all_articles: false
            SpanPointer-sample:
              model: SpanPointer
              method: sample
              rerankers:
              - none
              - top5sent
              - consensus
              - learned
              - composed
              - extractive
              - faithful
              - oracle
              all_articles: true
            SpanPointer-anon-sample:
              model: SpanPointer-anon
              method: sample
              rerankers:
              - composed
              - faithful
              all_articles: true
            LSTM-1-greedy:
              model: LSTM-1
              method: greedy
              rerankers:
              - none
              all_articles: false
            LSTM-2-greedy:
              model: LSTM-2
              method: greedy
              rerankers:
              - none
              all_articles: false
            LSTM-3-dot-greedy:
              model: LSTM-3-dot
              method: greedy
              rerankers:
              - none
              all_articles: false
            LSTM-3-bilinear-greedy:
              model: LSTM-3-bilinear
              method: greedy
              rerankers:
              - none
              all_articles: false
            LSTM-3-importance-add-greedy:
              model: LSTM-3-importance-add
              method: greedy
              rerankers:
              - none
              all_articles: false
            LSTM-3-importance-concat-greedy:
              model: LSTM-3-importance-concat
              method: greedy
              rerankers:
              - none
              all_articles: false
            SpanPointer-headlines-greedy:
              model: SpanPointer-headlines
              method: greedy
              rerankers:
              - none
              all_articles: false
            SpanPointer-headlines-sample:
              model: SpanPointer-headlines
              method: sample
              rerankers:
              - consensus
              - learned
              all_articles: false
          systems:
            BART-released: kept
            SimCLS: kept
            BRIO: kept
          extras:
          - beta
          - seeds
          - ablation
          - vocabulary
          - optimizer
          - overfit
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
          input_limits:
          - 512
          - 1536
          checks_per_epoch: 5
          ablation_articles: 12800
        searches: {}
        seed: 1
        study:
          name: cpu
          preset: cpu
          extras: []
        systems:
          BART-released:
            dataset: plain
            path: data/raw/systems/bart.jsonl.xz
          SimCLS:
            dataset: plain
            path: data/raw/systems/simcls.jsonl.xz
          BRIO:
            dataset: plain
            path: data/raw/systems/rose/brio.jsonl.xz
        text:
          max_input: 200
          max_sentences: 8
          max_sentence_length: 40
          max_output: 80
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
        vocabulary:
          input: 20000
          output: 8000
        word2vec:
          epochs: 1
          window: 5
          vectors:
    outs:
    - path: artifacts/quotes
      hash: md5
      md5: 17098b63c8413dab8279977ba709ddee.dir
      size: 101017
      nfiles: 4
    - path: artifacts/record
      hash: md5
      md5: 581590dbcbdb31e0eff1f11d613f040c.dir
      size: 825233
      nfiles: 12
    - path: artifacts/report
      hash: md5
      md5: 94005c311f9f50c3b0bc6df5fb346113.dir
      size: 121828
      nfiles: 16
    - path: reports/cpu
      hash: md5
      md5: 89920f73fffdda05b393ffb0f44b49be.dir
      size: 122676
      nfiles: 17
