name: よくあるご質問
description: 返品、配送、保証
language: ja
request: { method: GET, url: 'https://api.shop.example/ja/faq' }
records: { path: $.faq, id: $.id, title: $.question, text: $.answer, url: $.link }
refresh: 1h
