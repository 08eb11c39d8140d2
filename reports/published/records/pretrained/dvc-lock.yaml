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
      md5: 5d13655a1bb3667aee191a5df919c5da
      size: 75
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
      md5: beec3e121191dd823ba2531d7f993fd9.dir
      size: 19
      nfiles: 1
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
      md5: 3f3298107323d69ea3bbd2e4820cb066
      size: 208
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
      md5: aadff16c46a78fdf89ebc0458c9a3900
      size: 195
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
      md5: b6b9b54d2e2ee27137b7ab9e469e44b2
      size: 195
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
      md5: 0a3803edfaf1f60f3e1383d79b7c9508
      size: 197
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
      md5: 4b57c2628c110137926adbb0f686e388
      size: 196
  plan:
    cmd: python -m stages plan
    deps:
    - path: artifacts/configs/revisions.json
      hash: md5
      md5: 5d13655a1bb3667aee191a5df919c5da
      size: 75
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
      md5: 5ec5b385477404ed7b266828c9f05f97
      size: 11102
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
      md5: 89c3fa89e329372d9037f8e9d72e4add.dir
      size: 1461
      nfiles: 4
    - path: artifacts/configs/extras.json
      hash: md5
      md5: b281390879cb4f03a9bbe5c9d50a162f
      size: 25
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 555c3ebdd358e4a7b19e3f20889b96c3
      size: 89
    - path: artifacts/configs/training
      hash: md5
      md5: 04f463c5daa254025745c14f57b41195.dir
      size: 123
      nfiles: 2
    - path: results/times/plan.json
      hash: md5
      md5: 1329e9ede46efbe64e61a06b2a30db05
      size: 196
  train@BART:
    cmd: python -m stages train BART
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/BART.json
      hash: md5
      md5: 4ed638419249445a3eecf254ee117040
      size: 123
    - path: artifacts/embeddings/plain.npy
      hash: md5
      md5: 5833ab88d8f240bdae87c5ce0170dcdf
      size: 128
    - path: artifacts/examples/plain/train.parquet
      hash: md5
      md5: 5c00ebe912d6d02f18404acac354d3db
      size: 681
    - path: artifacts/examples/plain/validation.parquet
      hash: md5
      md5: b507d41bdfdf95c914f70644311d2897
      size: 1294179
    - path: artifacts/vocabularies/plain.json
      hash: md5
      md5: b86747ebb4aa6ed74e6cb2621efd00fb
      size: 64
    outs:
    - path: models/BART/model.json
      hash: md5
      md5: 4ed638419249445a3eecf254ee117040
      size: 123
    - path: models/BART/vocabulary.json
      hash: md5
      md5: 58e0494c51d30eb3494f7c9198986bb9
      size: 3
    - path: models/BART/weights.npz
      hash: md5
      md5: 76cdb2bad9582d23c1f6f4d868218d6c
      size: 22
    - path: results/curves/BART.csv
      hash: md5
      md5: c6a3706744deb4f051d130bf77365af0
      size: 55
    - path: results/times/train@BART.json
      hash: md5
      md5: 9b04fb4e42348bf0c48df428a8d03774
      size: 196
  decode@BART-beam:
    cmd: python -m stages decode BART-beam
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/BART-beam.json
      hash: md5
      md5: 32e7d0c125a298dc0eb3cb77d4de188d
      size: 487
    - path: models/BART/model.json
      hash: md5
      md5: 4ed638419249445a3eecf254ee117040
      size: 123
    - path: models/BART/vocabulary.json
      hash: md5
      md5: 58e0494c51d30eb3494f7c9198986bb9
      size: 3
    - path: models/BART/weights.npz
      hash: md5
      md5: 76cdb2bad9582d23c1f6f4d868218d6c
      size: 22
    outs:
    - path: results/nbest/BART-beam.parquet
      hash: md5
      md5: 7d122d0dfc79273e5f116b16bb7c6480
      size: 121535
    - path: results/times/decode@BART-beam.json
      hash: md5
      md5: 9be9ae8d1ed62ad4cdfac95b392420ca
      size: 1054
    - path: results/timings/BART-beam.csv
      hash: md5
      md5: 957afeb09e01db5aca98ecb760d51d9b
      size: 676
  decode@BART-dbs-g:
    cmd: python -m stages decode BART-dbs-g
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/BART-dbs-g.json
      hash: md5
      md5: 357daa373205513f7d814286881394ee
      size: 487
    - path: models/BART/model.json
      hash: md5
      md5: 4ed638419249445a3eecf254ee117040
      size: 123
    - path: models/BART/vocabulary.json
      hash: md5
      md5: 58e0494c51d30eb3494f7c9198986bb9
      size: 3
    - path: models/BART/weights.npz
      hash: md5
      md5: 76cdb2bad9582d23c1f6f4d868218d6c
      size: 22
    outs:
    - path: results/nbest/BART-dbs-g.parquet
      hash: md5
      md5: b5ab476469cf34f222f253e0a2a90dd4
      size: 120852
    - path: results/times/decode@BART-dbs-g.json
      hash: md5
      md5: c3ea1f0251ebe27ca97967fa7dad1773
      size: 273
    - path: results/timings/BART-dbs-g.csv
      hash: md5
      md5: 71783d60da31ce3ace9985e2e01f4876
      size: 679
  decode@BART-dbs-l:
    cmd: python -m stages decode BART-dbs-l
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/BART-dbs-l.json
      hash: md5
      md5: ba08ac16038eaa185b1c5d3644f56d41
      size: 487
    - path: models/BART/model.json
      hash: md5
      md5: 4ed638419249445a3eecf254ee117040
      size: 123
    - path: models/BART/vocabulary.json
      hash: md5
      md5: 58e0494c51d30eb3494f7c9198986bb9
      size: 3
    - path: models/BART/weights.npz
      hash: md5
      md5: 76cdb2bad9582d23c1f6f4d868218d6c
      size: 22
    outs:
    - path: results/nbest/BART-dbs-l.parquet
      hash: md5
      md5: 1bc36165dfd70244f10df7e414b980e1
      size: 119000
    - path: results/times/decode@BART-dbs-l.json
      hash: md5
      md5: 2485b6b22e1d1b987ee9124a1b3a2d10
      size: 534
    - path: results/timings/BART-dbs-l.csv
      hash: md5
      md5: 25897f34364f84314bbbc42af6355b57
      size: 671
  probe:
    cmd: python -m stages probe
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 555c3ebdd358e4a7b19e3f20889b96c3
      size: 89
    - path: artifacts/examples
      hash: md5
      md5: dfa06f9ce28bdab70c54675d29bb915c.dir
      size: 30968966
      nfiles: 4
    - path: models
      hash: md5
      md5: 97126897fe95a35c2c43f46ca23d05b0.dir
      size: 148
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
      md5: c38d211ad032d39c78bed26e6b2d4347
      size: 211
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
      md5: beec3e121191dd823ba2531d7f993fd9.dir
      size: 19
      nfiles: 1
    - path: results/nbest
      hash: md5
      md5: f07c8522fc2d149512df243d330500f8.dir
      size: 361387
      nfiles: 4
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
      md5: da4ce934e7f5593f0f12f33e71fe3c2f.dir
      size: 10309048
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
        decode.beta: 1.0
        decode.split: test
        searches:
          BART-beam:
            model: BART
            method: beam
            rerankers:
            - none
            - top5sent
            - learned
            - composed
            - oracle
          BART-dbs-g:
            model: BART
            method: dbs-g
            rerankers:
            - none
            - top5sent
            - oracle
          BART-dbs-l:
            model: BART
            method: dbs-l
            rerankers:
            - none
            - top5sent
            - learned
            - composed
            - oracle
    outs:
    - path: artifacts/judged.parquet
      hash: md5
      md5: 451dbe1953d01184a48bb019d530966a
      size: 4546
    - path: results/summaries.parquet
      hash: md5
      md5: bce15645448046dd54f2700b4823d483
      size: 4267768
    - path: results/times/rerank.json
      hash: md5
      md5: 80433c696447178c531f0d17d7748937
      size: 195
  score:
    cmd: python -m stages score
    deps:
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 555c3ebdd358e4a7b19e3f20889b96c3
      size: 89
    - path: artifacts/examples
      hash: md5
      md5: dfa06f9ce28bdab70c54675d29bb915c.dir
      size: 30968966
      nfiles: 4
    - path: results/summaries.parquet
      hash: md5
      md5: bce15645448046dd54f2700b4823d483
      size: 4267768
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
      md5: da4ce934e7f5593f0f12f33e71fe3c2f.dir
      size: 10309048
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
        decode.beta: 1.0
        decode.split: test
        seed: 1
    outs:
    - path: results/articles.parquet
      hash: md5
      md5: 9d74539c67aae74393d10f93bc91a21e
      size: 949079
    - path: results/metrics.json
      hash: md5
      md5: 859d9decbb0ee761760c920a0de18919
      size: 151
    - path: results/penalty.csv
      hash: md5
      md5: a63ea0eb92c264cdd95832300f7e527a
      size: 53
    - path: results/scores.csv
      hash: md5
      md5: 314eaf681182af1d03178709d55a24c2
      size: 11601
    - path: results/times/score.json
      hash: md5
      md5: 71dbe98c88a227ac44b583726264f1a0
      size: 196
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
      md5: da4ce934e7f5593f0f12f33e71fe3c2f.dir
      size: 10309048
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
      md5: 17bc937c0569b025bc426093f1e3c832
      size: 194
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
      md5: da4ce934e7f5593f0f12f33e71fe3c2f.dir
      size: 10309048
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
      md5: 80f3b5951deef78314a76ae504eb63a2
      size: 196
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
      md5: beec3e121191dd823ba2531d7f993fd9.dir
      size: 19
      nfiles: 1
    - path: artifacts/vocabularies
      hash: md5
      md5: 7dd2810577d0c39d52e5e508ea17f7cc.dir
      size: 64
      nfiles: 1
    - path: models
      hash: md5
      md5: 97126897fe95a35c2c43f46ca23d05b0.dir
      size: 148
      nfiles: 4
    - path: notebooks
      hash: md5
      md5: 356639b669e509f87b08febdd0e1fc50.dir
      size: 64156
      nfiles: 7
    - path: presets
      hash: md5
      md5: 2299f7466354eab581504d2761a6682a.dir
      size: 5617
      nfiles: 4
    - path: results/articles.parquet
      hash: md5
      md5: 9d74539c67aae74393d10f93bc91a21e
      size: 949079
    - path: results/curves
      hash: md5
      md5: a9f10910dbae74772453b802865d81b4.dir
      size: 55
      nfiles: 2
    - path: results/faithfulness.parquet
      hash: md5
      md5: 76cdcbf5f2c6cbbd4859ea1da5aa5f53
      size: 4187
    - path: results/nbest
      hash: md5
      md5: f07c8522fc2d149512df243d330500f8.dir
      size: 361387
      nfiles: 4
    - path: results/scores.csv
      hash: md5
      md5: 314eaf681182af1d03178709d55a24c2
      size: 11601
    - path: results/summaries.parquet
      hash: md5
      md5: bce15645448046dd54f2700b4823d483
      size: 4267768
    - path: results/timings
      hash: md5
      md5: 2dda8b9eda8ab1ddff60458366dc3b0a.dir
      size: 2026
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
      md5: baf4977bf9db8360f0a52f62638fe678.dir
      size: 344774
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
      md5: da4ce934e7f5593f0f12f33e71fe3c2f.dir
      size: 10309048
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
          - 4
          groups:
          diversity: 1.0
          beta: 1.0
          betas:
          - 1.0
          ban_unk: true
          articles: 128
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
          epochs: 10
          checks_per_epoch: 2
          pointer_epochs: 3
          vocabularies:
          - 200
          - 1000
          - 5000
          optimizer_pairs: 500000
          overfit_pairs: 1000
          overfit_words: 3000
          overfit_epochs: 240
        models:
          BART:
            dataset: plain
            pretrained: facebook/bart-large-cnn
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
              - extractive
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
          decode:
            beams:
            - 2
            - 5
            - 10
            - 20
            beta: 2.0
            betas:
            - 0.0
            - 0.25
            - 0.5
            - 1.0
            - 2.0
            - 4.0
            articles: 1000
          extras:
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
          ablation_articles: 6400
        searches:
          BART-beam:
            model: BART
            method: beam
            rerankers:
            - none
            - top5sent
            - learned
            - composed
            - oracle
          BART-dbs-g:
            model: BART
            method: dbs-g
            rerankers:
            - none
            - top5sent
            - oracle
          BART-dbs-l:
            model: BART
            method: dbs-l
            rerankers:
            - none
            - top5sent
            - learned
            - composed
            - oracle
        seed: 1
        study:
          name: cpu
          preset: cpu
          extras:
          - beta
        systems: {}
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
      md5: 6f10821e340f477ed753309dc897c80a.dir
      size: 152105
      nfiles: 4
    - path: artifacts/record
      hash: md5
      md5: 0b275349743b3e9853336d3fd2aaeffb.dir
      size: 443202
      nfiles: 12
    - path: artifacts/report
      hash: md5
      md5: c24b872c7f8cc4c4e92392f36bd077d6.dir
      size: 1979234
      nfiles: 27
    - path: reports/cpu
      hash: md5
      md5: 1ce44f98569b4ebe3ae0bfe95358e8b2.dir
      size: 1980886
      nfiles: 28
