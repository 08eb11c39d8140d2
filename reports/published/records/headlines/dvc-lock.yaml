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
      md5: 4c3ec2547907e4e298533dc9d41fbd0e.dir
      size: 46
      nfiles: 1
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/configs/headlines.json
      hash: md5
      md5: 69287c06c4e792d0ceb9f9cab21bc09c
      size: 231
    - path: artifacts/configs/revisions.json
      hash: md5
      md5: 7082a96cf5913d0bb8e6c9a4e79ed816
      size: 20
    - path: artifacts/configs/splits
      hash: md5
      md5: 46d6dac2e61eac5537af2780a1e51818.dir
      size: 55
      nfiles: 1
    - path: artifacts/configs/splits.json
      hash: md5
      md5: 5f8b569a990aa9dadb30dba75e97b055
      size: 17
    - path: artifacts/fingerprints.json
      hash: md5
      md5: 46162ec12cab1134d9d954edcd66af98
      size: 97
    - path: artifacts/source.json
      hash: md5
      md5: 0e8ff529b02fbffa14f0f56d6f39b3c6
      size: 22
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
      md5: 5f8b569a990aa9dadb30dba75e97b055
      size: 17
    - path: artifacts/source.json
      hash: md5
      md5: 0e8ff529b02fbffa14f0f56d6f39b3c6
      size: 22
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
          source: hub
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
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: results/times/ingest.json
      hash: md5
      md5: 9cb1fd01f3a3eeaed9a309de7e8c78ba
      size: 196
  headlines:
    cmd: python -m stages headlines
    deps:
    - path: artifacts/configs/headlines.json
      hash: md5
      md5: 69287c06c4e792d0ceb9f9cab21bc09c
      size: 231
    - path: artifacts/corpus
      hash: md5
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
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
      md5: 1299c408d1fec27b21219b94fc3d5684.dir
      size: 2391277
      nfiles: 4
    - path: results/times/headlines.json
      hash: md5
      md5: d4f5898421120eb4d46fe0fa234ac278
      size: 207
  preprocess@headlines:
    cmd: python -m stages preprocess headlines
    deps:
    - path: artifacts/configs/splits/headlines.json
      hash: md5
      md5: 0f431f9891af00c96da8f8eb3fca0387
      size: 55
    - path: artifacts/corpus
      hash: md5
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: artifacts/headlines
      hash: md5
      md5: 1299c408d1fec27b21219b94fc3d5684.dir
      size: 2391277
      nfiles: 4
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
        datasets.headlines:
          anonymize: false
          tag: false
          corpus: headlines
        text.max_sentences: 8
    outs:
    - path: artifacts/examples/headlines
      hash: md5
      md5: 3d4c55319e3bea35d2db46def342d5da.dir
      size: 2467814
      nfiles: 4
    - path: results/times/preprocess@headlines.json
      hash: md5
      md5: f55f800073147a527d32b065cb6dbd4d
      size: 194
  vocabulary@headlines:
    cmd: python -m stages vocabulary headlines
    deps:
    - path: artifacts/examples/headlines/train.parquet
      hash: md5
      md5: d70f23bd41ce3f8d5547a8d0fe726bc2
      size: 2225795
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
    - path: artifacts/vocabularies/headlines.json
      hash: md5
      md5: 6cfc4c06882d4dc931620f3f012ec0a8
      size: 225667
    - path: results/times/vocabulary@headlines.json
      hash: md5
      md5: 33fa89a35b2db49581ce25e1c12fbb9d
      size: 195
  word2vec@headlines:
    cmd: python -m stages word2vec headlines
    deps:
    - path: artifacts/configs/embeddings/headlines.json
      hash: md5
      md5: 2b15d035f36aa002b111d053e982bde0
      size: 46
    - path: artifacts/configs/splits/headlines.json
      hash: md5
      md5: 0f431f9891af00c96da8f8eb3fca0387
      size: 55
    - path: artifacts/examples/headlines/train.parquet
      hash: md5
      md5: d70f23bd41ce3f8d5547a8d0fe726bc2
      size: 2225795
    - path: artifacts/vocabularies/headlines.json
      hash: md5
      md5: 6cfc4c06882d4dc931620f3f012ec0a8
      size: 225667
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
    - path: artifacts/embeddings/headlines.npy
      hash: md5
      md5: f87c6d4331a6388b561db77e8a664165
      size: 16000128
    - path: results/times/word2vec@headlines.json
      hash: md5
      md5: 840135fb530abc5f91d29e3b6ea9f15e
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
      md5: 3cab338278ef4beba2a1f5e989eb36bc.dir
      size: 5
      nfiles: 1
    - path: artifacts/examples
      hash: md5
      md5: e02418c799179a158e77e3319be069ed.dir
      size: 2467814
      nfiles: 4
    - path: artifacts/headlines
      hash: md5
      md5: 1299c408d1fec27b21219b94fc3d5684.dir
      size: 2391277
      nfiles: 4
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
      md5: 86a4444d4c2a3c4bf0fa72dea774fb72
      size: 11074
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
      md5: 886f9ed57a69edaffbc8100398899e47.dir
      size: 2258
      nfiles: 9
    - path: artifacts/configs/extras.json
      hash: md5
      md5: c5cfca4eb9312505f54fbe716801757f
      size: 17122
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 25817ecfdadcc8a29511807f48ff6b47
      size: 246
    - path: artifacts/configs/training
      hash: md5
      md5: 4f52af3a11aabdcef39c3c69b48be5a6.dir
      size: 5266
      nfiles: 8
    - path: results/times/plan.json
      hash: md5
      md5: d5ede2f8463762c8ef5e3d3fd8d34aa5
      size: 195
  train@LSTM-1:
    cmd: python -m stages train LSTM-1
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/LSTM-1.json
      hash: md5
      md5: 72fd00fd4af302fc831559ba261430ab
      size: 764
    - path: artifacts/embeddings/headlines.npy
      hash: md5
      md5: f87c6d4331a6388b561db77e8a664165
      size: 16000128
    - path: artifacts/examples/headlines/train.parquet
      hash: md5
      md5: d70f23bd41ce3f8d5547a8d0fe726bc2
      size: 2225795
    - path: artifacts/examples/headlines/validation.parquet
      hash: md5
      md5: 80e07112f8e01db709340b7322b0eadd
      size: 129488
    - path: artifacts/vocabularies/headlines.json
      hash: md5
      md5: 6cfc4c06882d4dc931620f3f012ec0a8
      size: 225667
    outs:
    - path: models/LSTM-1/model.json
      hash: md5
      md5: 4ee1c5a02538f4fc8b36b7edbdd70ea8
      size: 503
    - path: models/LSTM-1/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/LSTM-1/weights.npz
      hash: md5
      md5: 7036e0e59f8d8bb03585631a27e52b51
      size: 10588884
    - path: results/curves/LSTM-1.csv
      hash: md5
      md5: c05eef9ff75586e5ec6a46ff4bc5a692
      size: 1573
    - path: results/times/train@LSTM-1.json
      hash: md5
      md5: fbd187fc6026b3a677fb1873c7bf7b81
      size: 252
  train@LSTM-2:
    cmd: python -m stages train LSTM-2
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/LSTM-2.json
      hash: md5
      md5: 663fa87a3bd74d7e339288b821f68dd1
      size: 747
    - path: artifacts/embeddings/headlines.npy
      hash: md5
      md5: f87c6d4331a6388b561db77e8a664165
      size: 16000128
    - path: artifacts/examples/headlines/train.parquet
      hash: md5
      md5: d70f23bd41ce3f8d5547a8d0fe726bc2
      size: 2225795
    - path: artifacts/examples/headlines/validation.parquet
      hash: md5
      md5: 80e07112f8e01db709340b7322b0eadd
      size: 129488
    - path: artifacts/vocabularies/headlines.json
      hash: md5
      md5: 6cfc4c06882d4dc931620f3f012ec0a8
      size: 225667
    outs:
    - path: models/LSTM-2/model.json
      hash: md5
      md5: 419539172a95e2e96309c46450263257
      size: 486
    - path: models/LSTM-2/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/LSTM-2/weights.npz
      hash: md5
      md5: f77e89ef19bb5357052135f8406bb195
      size: 10269782
    - path: results/curves/LSTM-2.csv
      hash: md5
      md5: 0ef45cbe7f467e2c7eb08e5873a17147
      size: 1586
    - path: results/times/train@LSTM-2.json
      hash: md5
      md5: f9a620b8938946e499d15e8348d9436d
      size: 242
  train@LSTM-3-dot:
    cmd: python -m stages train LSTM-3-dot
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/LSTM-3-dot.json
      hash: md5
      md5: 3e2271e7d3d89d70e566c870573cd88a
      size: 746
    - path: artifacts/embeddings/headlines.npy
      hash: md5
      md5: f87c6d4331a6388b561db77e8a664165
      size: 16000128
    - path: artifacts/examples/headlines/train.parquet
      hash: md5
      md5: d70f23bd41ce3f8d5547a8d0fe726bc2
      size: 2225795
    - path: artifacts/examples/headlines/validation.parquet
      hash: md5
      md5: 80e07112f8e01db709340b7322b0eadd
      size: 129488
    - path: artifacts/vocabularies/headlines.json
      hash: md5
      md5: 6cfc4c06882d4dc931620f3f012ec0a8
      size: 225667
    outs:
    - path: models/LSTM-3-dot/model.json
      hash: md5
      md5: facd012f26c2e8d4a28b6d8818c619a0
      size: 485
    - path: models/LSTM-3-dot/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/LSTM-3-dot/weights.npz
      hash: md5
      md5: fbdf6b5b3bf6f29ad993910b92d5bfeb
      size: 10591098
    - path: results/curves/LSTM-3-dot.csv
      hash: md5
      md5: 99d8a8c32535bb838f2d9984de45b42c
      size: 1589
    - path: results/times/train@LSTM-3-dot.json
      hash: md5
      md5: faa4ae7eafa18dc8a608ce40a2272afd
      size: 242
  train@LSTM-3-bilinear:
    cmd: python -m stages train LSTM-3-bilinear
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/LSTM-3-bilinear.json
      hash: md5
      md5: d810dfd9165fa1cb2b0b772f4838b9b2
      size: 751
    - path: artifacts/embeddings/headlines.npy
      hash: md5
      md5: f87c6d4331a6388b561db77e8a664165
      size: 16000128
    - path: artifacts/examples/headlines/train.parquet
      hash: md5
      md5: d70f23bd41ce3f8d5547a8d0fe726bc2
      size: 2225795
    - path: artifacts/examples/headlines/validation.parquet
      hash: md5
      md5: 80e07112f8e01db709340b7322b0eadd
      size: 129488
    - path: artifacts/vocabularies/headlines.json
      hash: md5
      md5: 6cfc4c06882d4dc931620f3f012ec0a8
      size: 225667
    outs:
    - path: models/LSTM-3-bilinear/model.json
      hash: md5
      md5: aefa59f3f4d82655f6ecb1b7fea9f79f
      size: 490
    - path: models/LSTM-3-bilinear/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/LSTM-3-bilinear/weights.npz
      hash: md5
      md5: 6c6ebadca8f18d8a25678e0a6966166f
      size: 10751374
    - path: results/curves/LSTM-3-bilinear.csv
      hash: md5
      md5: 602483274f018433f23281f4990132b6
      size: 1594
    - path: results/times/train@LSTM-3-bilinear.json
      hash: md5
      md5: 14d9c3cabbedabe318685d9bc3cf28bb
      size: 254
  train@LSTM-3-importance-add:
    cmd: python -m stages train LSTM-3-importance-add
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/LSTM-3-importance-add.json
      hash: md5
      md5: bba2a158e06679dfbad1fa30031502c7
      size: 757
    - path: artifacts/embeddings/headlines.npy
      hash: md5
      md5: f87c6d4331a6388b561db77e8a664165
      size: 16000128
    - path: artifacts/examples/headlines/train.parquet
      hash: md5
      md5: d70f23bd41ce3f8d5547a8d0fe726bc2
      size: 2225795
    - path: artifacts/examples/headlines/validation.parquet
      hash: md5
      md5: 80e07112f8e01db709340b7322b0eadd
      size: 129488
    - path: artifacts/vocabularies/headlines.json
      hash: md5
      md5: 6cfc4c06882d4dc931620f3f012ec0a8
      size: 225667
    outs:
    - path: models/LSTM-3-importance-add/model.json
      hash: md5
      md5: d71cb36efbf0dc1c9bcb36c5c484f61b
      size: 496
    - path: models/LSTM-3-importance-add/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/LSTM-3-importance-add/weights.npz
      hash: md5
      md5: 57e78ece517e83908e931502f5fba1b7
      size: 10752726
    - path: results/curves/LSTM-3-importance-add.csv
      hash: md5
      md5: 3832a63d86a28472929ca2ae2e55d14e
      size: 1584
    - path: results/times/train@LSTM-3-importance-add.json
      hash: md5
      md5: fe1fd653d326648b8d396aea253f007c
      size: 241
  train@LSTM-3-importance-concat:
    cmd: python -m stages train LSTM-3-importance-concat
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/LSTM-3-importance-concat.json
      hash: md5
      md5: 88505d154af64a99c71c9f28f7920ea8
      size: 760
    - path: artifacts/embeddings/headlines.npy
      hash: md5
      md5: f87c6d4331a6388b561db77e8a664165
      size: 16000128
    - path: artifacts/examples/headlines/train.parquet
      hash: md5
      md5: d70f23bd41ce3f8d5547a8d0fe726bc2
      size: 2225795
    - path: artifacts/examples/headlines/validation.parquet
      hash: md5
      md5: 80e07112f8e01db709340b7322b0eadd
      size: 129488
    - path: artifacts/vocabularies/headlines.json
      hash: md5
      md5: 6cfc4c06882d4dc931620f3f012ec0a8
      size: 225667
    outs:
    - path: models/LSTM-3-importance-concat/model.json
      hash: md5
      md5: f06bf39c4f2bf371490426c06b1e9a47
      size: 499
    - path: models/LSTM-3-importance-concat/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/LSTM-3-importance-concat/weights.npz
      hash: md5
      md5: 58dc87688a60c154e1c70920acf803bc
      size: 10754326
    - path: results/curves/LSTM-3-importance-concat.csv
      hash: md5
      md5: e7430219945ca0bfbc14fe6123d5fd2c
      size: 1587
    - path: results/times/train@LSTM-3-importance-concat.json
      hash: md5
      md5: dfa75b0999279adb311818be3115a500
      size: 242
  train@SpanPointer-headlines:
    cmd: python -m stages train SpanPointer-headlines
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/train.json
      hash: md5
      md5: 58eba2919d0c4f68edc8d31f0e6e3f52
      size: 19
    - path: artifacts/configs/training/SpanPointer-headlines.json
      hash: md5
      md5: 15f8fe5b4c42c49da425778a44fd996d
      size: 741
    - path: artifacts/embeddings/headlines.npy
      hash: md5
      md5: f87c6d4331a6388b561db77e8a664165
      size: 16000128
    - path: artifacts/examples/headlines/train.parquet
      hash: md5
      md5: d70f23bd41ce3f8d5547a8d0fe726bc2
      size: 2225795
    - path: artifacts/examples/headlines/validation.parquet
      hash: md5
      md5: 80e07112f8e01db709340b7322b0eadd
      size: 129488
    - path: artifacts/vocabularies/headlines.json
      hash: md5
      md5: 6cfc4c06882d4dc931620f3f012ec0a8
      size: 225667
    outs:
    - path: models/SpanPointer-headlines/model.json
      hash: md5
      md5: 4f01548436d9c524a5a2aa4f26070d2a
      size: 483
    - path: models/SpanPointer-headlines/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/SpanPointer-headlines/weights.npz
      hash: md5
      md5: 054c28d24e82a5e8b0f208857df73386
      size: 9365268
    - path: results/curves/SpanPointer-headlines.csv
      hash: md5
      md5: c22cc02f8912c0e12fa4564f2af06313
      size: 513
    - path: results/times/train@SpanPointer-headlines.json
      hash: md5
      md5: 09d85cdc1ae83c9b1aae0d36f468c9bf
      size: 481
  decode@LSTM-1-greedy:
    cmd: python -m stages decode LSTM-1-greedy
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/LSTM-1-greedy.json
      hash: md5
      md5: 57a95d9a74e0af26d6297a589e0f2442
      size: 282
    - path: models/LSTM-1/model.json
      hash: md5
      md5: 4ee1c5a02538f4fc8b36b7edbdd70ea8
      size: 503
    - path: models/LSTM-1/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/LSTM-1/weights.npz
      hash: md5
      md5: 7036e0e59f8d8bb03585631a27e52b51
      size: 10588884
    outs:
    - path: results/nbest/LSTM-1-greedy.parquet
      hash: md5
      md5: 6941af7c681660e0958662ff0753c968
      size: 35613
    - path: results/times/decode@LSTM-1-greedy.json
      hash: md5
      md5: 3a18f2bcfb043b09f25e3797c5233708
      size: 239
    - path: results/timings/LSTM-1-greedy.csv
      hash: md5
      md5: 134d61a4fe3b34457afc023bd7ddaf2e
      size: 930
  decode@LSTM-2-greedy:
    cmd: python -m stages decode LSTM-2-greedy
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/LSTM-2-greedy.json
      hash: md5
      md5: 57a95d9a74e0af26d6297a589e0f2442
      size: 282
    - path: models/LSTM-2/model.json
      hash: md5
      md5: 419539172a95e2e96309c46450263257
      size: 486
    - path: models/LSTM-2/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/LSTM-2/weights.npz
      hash: md5
      md5: f77e89ef19bb5357052135f8406bb195
      size: 10269782
    outs:
    - path: results/nbest/LSTM-2-greedy.parquet
      hash: md5
      md5: dc332ed725b892c4053b42de81d71f4b
      size: 42585
    - path: results/times/decode@LSTM-2-greedy.json
      hash: md5
      md5: 1c9370f88fa939bd8e3470cf5881af62
      size: 240
    - path: results/timings/LSTM-2-greedy.csv
      hash: md5
      md5: 2623c9a19e11f1108707622c4a9b21fd
      size: 919
  decode@LSTM-3-dot-greedy:
    cmd: python -m stages decode LSTM-3-dot-greedy
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/LSTM-3-dot-greedy.json
      hash: md5
      md5: 57a95d9a74e0af26d6297a589e0f2442
      size: 282
    - path: models/LSTM-3-dot/model.json
      hash: md5
      md5: facd012f26c2e8d4a28b6d8818c619a0
      size: 485
    - path: models/LSTM-3-dot/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/LSTM-3-dot/weights.npz
      hash: md5
      md5: fbdf6b5b3bf6f29ad993910b92d5bfeb
      size: 10591098
    outs:
    - path: results/nbest/LSTM-3-dot-greedy.parquet
      hash: md5
      md5: 4a59d016763242be7d8b6e75c7391072
      size: 44972
    - path: results/times/decode@LSTM-3-dot-greedy.json
      hash: md5
      md5: 06d0a3ed9a64c71d9921b58d66c77857
      size: 254
    - path: results/timings/LSTM-3-dot-greedy.csv
      hash: md5
      md5: d5d6edbd230bde3af4f2817632a6a22d
      size: 920
  decode@LSTM-3-bilinear-greedy:
    cmd: python -m stages decode LSTM-3-bilinear-greedy
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/LSTM-3-bilinear-greedy.json
      hash: md5
      md5: 57a95d9a74e0af26d6297a589e0f2442
      size: 282
    - path: models/LSTM-3-bilinear/model.json
      hash: md5
      md5: aefa59f3f4d82655f6ecb1b7fea9f79f
      size: 490
    - path: models/LSTM-3-bilinear/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/LSTM-3-bilinear/weights.npz
      hash: md5
      md5: 6c6ebadca8f18d8a25678e0a6966166f
      size: 10751374
    outs:
    - path: results/nbest/LSTM-3-bilinear-greedy.parquet
      hash: md5
      md5: 80fb967a61e3d622ef2c426596ba769e
      size: 44650
    - path: results/times/decode@LSTM-3-bilinear-greedy.json
      hash: md5
      md5: 80c43a8579aeb4095498f65a5c434cde
      size: 240
    - path: results/timings/LSTM-3-bilinear-greedy.csv
      hash: md5
      md5: 43f379108f00dd6e375e1c558cdc1a9a
      size: 921
  decode@LSTM-3-importance-add-greedy:
    cmd: python -m stages decode LSTM-3-importance-add-greedy
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/LSTM-3-importance-add-greedy.json
      hash: md5
      md5: 57a95d9a74e0af26d6297a589e0f2442
      size: 282
    - path: models/LSTM-3-importance-add/model.json
      hash: md5
      md5: d71cb36efbf0dc1c9bcb36c5c484f61b
      size: 496
    - path: models/LSTM-3-importance-add/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/LSTM-3-importance-add/weights.npz
      hash: md5
      md5: 57e78ece517e83908e931502f5fba1b7
      size: 10752726
    outs:
    - path: results/nbest/LSTM-3-importance-add-greedy.parquet
      hash: md5
      md5: e6738db4c99a67717913989b81aa13bb
      size: 44624
    - path: results/times/decode@LSTM-3-importance-add-greedy.json
      hash: md5
      md5: f2812ef2de3f362ba9dabdc20280ba53
      size: 240
    - path: results/timings/LSTM-3-importance-add-greedy.csv
      hash: md5
      md5: 958777a2bc8408b1c0dcd7100f0c1be6
      size: 916
  decode@LSTM-3-importance-concat-greedy:
    cmd: python -m stages decode LSTM-3-importance-concat-greedy
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/LSTM-3-importance-concat-greedy.json
      hash: md5
      md5: 57a95d9a74e0af26d6297a589e0f2442
      size: 282
    - path: models/LSTM-3-importance-concat/model.json
      hash: md5
      md5: f06bf39c4f2bf371490426c06b1e9a47
      size: 499
    - path: models/LSTM-3-importance-concat/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/LSTM-3-importance-concat/weights.npz
      hash: md5
      md5: 58dc87688a60c154e1c70920acf803bc
      size: 10754326
    outs:
    - path: results/nbest/LSTM-3-importance-concat-greedy.parquet
      hash: md5
      md5: 86120a37239909014a393e40d4163266
      size: 44737
    - path: results/times/decode@LSTM-3-importance-concat-greedy.json
      hash: md5
      md5: 7ac0618a7796f4f4627544a14cfcb5bd
      size: 239
    - path: results/timings/LSTM-3-importance-concat-greedy.csv
      hash: md5
      md5: bc25ad5164ad090b841a863356ef8504
      size: 926
  decode@SpanPointer-headlines-greedy:
    cmd: python -m stages decode SpanPointer-headlines-greedy
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/SpanPointer-headlines-greedy.json
      hash: md5
      md5: 57a95d9a74e0af26d6297a589e0f2442
      size: 282
    - path: models/SpanPointer-headlines/model.json
      hash: md5
      md5: 4f01548436d9c524a5a2aa4f26070d2a
      size: 483
    - path: models/SpanPointer-headlines/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/SpanPointer-headlines/weights.npz
      hash: md5
      md5: 054c28d24e82a5e8b0f208857df73386
      size: 9365268
    outs:
    - path: results/nbest/SpanPointer-headlines-greedy.parquet
      hash: md5
      md5: 8a26e4c3dbb1e9c2ba6d61bd64478504
      size: 47429
    - path: results/times/decode@SpanPointer-headlines-greedy.json
      hash: md5
      md5: b70a3dac434f07acaa11b46a7034ec3a
      size: 253
    - path: results/timings/SpanPointer-headlines-greedy.csv
      hash: md5
      md5: 3cf1208978d7f6d9a3a59c2191f4bd73
      size: 919
  decode@SpanPointer-headlines-sample:
    cmd: python -m stages decode SpanPointer-headlines-sample
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/code/decode.json
      hash: md5
      md5: 7c2259f3697fe17bcf0c0d971094fc6e
      size: 19
    - path: artifacts/configs/decoding/SpanPointer-headlines-sample.json
      hash: md5
      md5: d9b149cfcbc99003fc83802330bf3a69
      size: 284
    - path: models/SpanPointer-headlines/model.json
      hash: md5
      md5: 4f01548436d9c524a5a2aa4f26070d2a
      size: 483
    - path: models/SpanPointer-headlines/vocabulary.json
      hash: md5
      md5: c23572e2c8f449f749f5c24dfe72ce18
      size: 56613
    - path: models/SpanPointer-headlines/weights.npz
      hash: md5
      md5: 054c28d24e82a5e8b0f208857df73386
      size: 9365268
    outs:
    - path: results/nbest/SpanPointer-headlines-sample.parquet
      hash: md5
      md5: 7ebf728599567e0c667214985bd2594c
      size: 517534
    - path: results/times/decode@SpanPointer-headlines-sample.json
      hash: md5
      md5: 6b0e68a928a81b894f8957005df2b7f3
      size: 240
    - path: results/timings/SpanPointer-headlines-sample.csv
      hash: md5
      md5: 3143438788a6b06bfc32814860706f49
      size: 1753
  probe:
    cmd: python -m stages probe
    deps:
    - path: artifacts/configs/backend.json
      hash: md5
      md5: da466e1d8d4cf46eb61a60d8540feea6
      size: 26
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 25817ecfdadcc8a29511807f48ff6b47
      size: 246
    - path: artifacts/examples
      hash: md5
      md5: e02418c799179a158e77e3319be069ed.dir
      size: 2467814
      nfiles: 4
    - path: models
      hash: md5
      md5: 48b83b02e2ef49ec25332b3c87284f65.dir
      size: 73473191
      nfiles: 22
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
      md5: 21c026d876221c0362fb4c05c4cffa6a.dir
      size: 484268
      nfiles: 13
    - path: results/times/probe.json
      hash: md5
      md5: b821f5bdf87b6aff979e29da4fde516a
      size: 253
  rerank:
    cmd: python -m stages rerank
    deps:
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/examples
      hash: md5
      md5: e02418c799179a158e77e3319be069ed.dir
      size: 2467814
      nfiles: 4
    - path: artifacts/probes
      hash: md5
      md5: 21c026d876221c0362fb4c05c4cffa6a.dir
      size: 484268
      nfiles: 13
    - path: artifacts/systems
      hash: md5
      md5: beec3e121191dd823ba2531d7f993fd9.dir
      size: 19
      nfiles: 1
    - path: results/nbest
      hash: md5
      md5: 54df719e344faad01563a00d2e99f11d.dir
      size: 822144
      nfiles: 9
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
        decode.beta: 2.0
        decode.split: test
        searches:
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
    outs:
    - path: artifacts/judged.parquet
      hash: md5
      md5: 451dbe1953d01184a48bb019d530966a
      size: 4546
    - path: results/summaries.parquet
      hash: md5
      md5: 30c8fcf660a1e574758f44f33acbf6fe
      size: 280545
    - path: results/times/rerank.json
      hash: md5
      md5: f410459cdaf2c42227e81a62f756ac3e
      size: 194
  score:
    cmd: python -m stages score
    deps:
    - path: artifacts/configs/scope.json
      hash: md5
      md5: 25817ecfdadcc8a29511807f48ff6b47
      size: 246
    - path: artifacts/examples
      hash: md5
      md5: e02418c799179a158e77e3319be069ed.dir
      size: 2467814
      nfiles: 4
    - path: results/summaries.parquet
      hash: md5
      md5: 30c8fcf660a1e574758f44f33acbf6fe
      size: 280545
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
        decode.beta: 2.0
        decode.split: test
        seed: 1
    outs:
    - path: results/articles.parquet
      hash: md5
      md5: 287416f80e5a5a6342c00812e78685a1
      size: 241494
    - path: results/metrics.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: results/penalty.csv
      hash: md5
      md5: 094d0c6a40b8ea565e21b4e62a4edce9
      size: 29
    - path: results/scores.csv
      hash: md5
      md5: d80e6e02de49f5ba1d53b82798034a65
      size: 4495
    - path: results/times/score.json
      hash: md5
      md5: 2cb87a00eef0f81765aa3c9e65833357
      size: 192
  judge:
    cmd: python -m stages judge
    deps:
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/examples
      hash: md5
      md5: e02418c799179a158e77e3319be069ed.dir
      size: 2467814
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
      md5: 5fb69841824ae555e407239da6ca748e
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
      md5: c5cfca4eb9312505f54fbe716801757f
      size: 17122
    - path: artifacts/embeddings
      hash: md5
      md5: b73f345820d0b46ddf2f5b3b48bbd6b3.dir
      size: 16000128
      nfiles: 1
    - path: artifacts/examples
      hash: md5
      md5: e02418c799179a158e77e3319be069ed.dir
      size: 2467814
      nfiles: 4
    - path: artifacts/vocabularies
      hash: md5
      md5: a8443ee56d6f2b9695f3c44fa4a5e622.dir
      size: 225667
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
      md5: 4ba5ce0b3207d925ee73d5925484ef3e.dir
      size: 926158
      nfiles: 9
    - path: results/times/extras.json
      hash: md5
      md5: b968195fc7a5a7f1880327172fafd0cd
      size: 391
  report:
    cmd: python -m stages report
    deps:
    - path: artifacts/configs/faithfulness.json
      hash: md5
      md5: 8a80554c91d9fca8acb82f023de02f11
      size: 3
    - path: artifacts/configs/headlines.json
      hash: md5
      md5: 69287c06c4e792d0ceb9f9cab21bc09c
      size: 231
    - path: artifacts/corpus/counts.json
      hash: md5
      md5: 674441960ca1ba2de08ad4e50c9fde98
      size: 5
    - path: artifacts/examples
      hash: md5
      md5: e02418c799179a158e77e3319be069ed.dir
      size: 2467814
      nfiles: 4
    - path: artifacts/extras
      hash: md5
      md5: 4ba5ce0b3207d925ee73d5925484ef3e.dir
      size: 926158
      nfiles: 9
    - path: artifacts/headlines
      hash: md5
      md5: 1299c408d1fec27b21219b94fc3d5684.dir
      size: 2391277
      nfiles: 4
    - path: artifacts/probes
      hash: md5
      md5: 21c026d876221c0362fb4c05c4cffa6a.dir
      size: 484268
      nfiles: 13
    - path: artifacts/source.json
      hash: md5
      md5: 0e8ff529b02fbffa14f0f56d6f39b3c6
      size: 22
    - path: artifacts/systems
      hash: md5
      md5: beec3e121191dd823ba2531d7f993fd9.dir
      size: 19
      nfiles: 1
    - path: artifacts/vocabularies
      hash: md5
      md5: a8443ee56d6f2b9695f3c44fa4a5e622.dir
      size: 225667
      nfiles: 1
    - path: models
      hash: md5
      md5: 48b83b02e2ef49ec25332b3c87284f65.dir
      size: 73473191
      nfiles: 22
    - path: notebooks
      hash: md5
      md5: 356639b669e509f87b08febdd0e1fc50.dir
      size: 64156
      nfiles: 7
    - path: presets
      hash: md5
      md5: ad81e81510e139285b1d4e3abf3f82c1.dir
      size: 5567
      nfiles: 4
    - path: results/articles.parquet
      hash: md5
      md5: 287416f80e5a5a6342c00812e78685a1
      size: 241494
    - path: results/curves
      hash: md5
      md5: c9bc22123cbb2c390380e62e55680de7.dir
      size: 10026
      nfiles: 8
    - path: results/faithfulness.parquet
      hash: md5
      md5: 76cdcbf5f2c6cbbd4859ea1da5aa5f53
      size: 4187
    - path: results/nbest
      hash: md5
      md5: 54df719e344faad01563a00d2e99f11d.dir
      size: 822144
      nfiles: 9
    - path: results/scores.csv
      hash: md5
      md5: d80e6e02de49f5ba1d53b82798034a65
      size: 4495
    - path: results/summaries.parquet
      hash: md5
      md5: 30c8fcf660a1e574758f44f33acbf6fe
      size: 280545
    - path: results/timings
      hash: md5
      md5: b185ab9bdea40127d0371cb22cbe4204.dir
      size: 8204
      nfiles: 9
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
          source: hub
          seed: 1
          train: 100000
          validation: 500
          test:
          encoding: utf-8
          article_column:
          summary_column:
          id_column:
        datasets:
          headlines:
            anonymize: false
            tag: false
            corpus: headlines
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
          vocabularies:
          - 200
          - 1000
          - 5000
          optimizer_pairs: 500000
          overfit_pairs: 1000
          overfit_words: 3000
          overfit_epochs: 240
        models:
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
            plain:
              anonymize: false
              tag: false
              corpus: news
            headlines: kept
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
            LSTM-1: kept
            LSTM-2: kept
            LSTM-3-dot: kept
            LSTM-3-bilinear: kept
            LSTM-3-importance-add: kept
            LSTM-3-importance-concat: kept
            SpanPointer-headlines: kept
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
            LSTM-1-greedy: kept
            LSTM-2-greedy: kept
            LSTM-3-dot-greedy: kept
            LSTM-3-bilinear-greedy: kept
            LSTM-3-importance-add-greedy: kept
            LSTM-3-importance-concat-greedy: kept
            SpanPointer-headlines-greedy: kept
            SpanPointer-headlines-sample: kept
          extras:
          - beta
          - ablation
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
        seed: 1
        study:
          name: cpu
          preset: cpu
          extras:
          - seeds
          - vocabulary
          - optimizer
          - overfit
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
      md5: 05e63538b971345a0fa73cf1c06b501e.dir
      size: 18033
      nfiles: 4
    - path: artifacts/record
      hash: md5
      md5: 021b097500406f6414e5d2f0f1137456.dir
      size: 372465
      nfiles: 12
    - path: artifacts/report
      hash: md5
      md5: 6a53e976118fcc8381abb7131008f419.dir
      size: 1326868
      nfiles: 35
    - path: reports/cpu
      hash: md5
      md5: d00aa30180251023687aa3bc47f98800.dir
      size: 1328802
      nfiles: 36
