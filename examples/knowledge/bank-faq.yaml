name: Tanya jawab bank
description: Biaya, limit, kartu, dan jam buka
language: id
request: { method: GET, url: 'https://api.bank.example/faq' }
records: { path: $.faq, id: $.id, title: $.question, text: $.answer, url: $.link }
refresh: 1h
