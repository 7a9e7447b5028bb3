name: 商品カタログ
description: ショップの取扱商品
language: ja
request: { method: GET, url: 'https://api.shop.example/ja/products?limit=5' }
success: [{ status: 200 }]
records: { path: $.products, id: $.id, title: $.name, text: $.description, url: $.link }
show: [price, image]
pagination: { type: nextUrl, path: $.next }
refresh: 1h
