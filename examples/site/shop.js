import { showHelp } from './help.js';

const catalogue = fetch('/shop/products?limit=100').then(async (reply) => (await reply.json()).products);
const readCart = () => JSON.parse(localStorage.getItem('cart')) ?? { count: 0, total: 0 };

function showCart() {
  const { count, total } = readCart();
  document.querySelector('#cart').textContent = count ? `Cart ${count} · $${total}` : 'Cart 0';
}

async function addToCart({ product: name, quantity }) {
  const product = (await catalogue).find((one) => one.name.toLowerCase() === name.toLowerCase());
  if (!product) throw new Error(`No product is called "${name}".`);
  const { count, total } = readCart();
  const cart = { count: count + quantity, total: total + quantity * product.price };
  localStorage.setItem('cart', JSON.stringify(cart));
  showCart();
  return cart;
}

// The agent's page action. This works before or after the widget has loaded.
(window.WakilAgentQueue ??= []).push(['addToCart', addToCart]);

showCart();
addEventListener('storage', showCart);
for (const { id, name, description, price } of await catalogue) {
  const item = document.querySelector('#product').content.firstElementChild.cloneNode(true);
  item.id = `product-${id}`;
  item.querySelector('use').setAttribute('href', `/products.svg#p${id}`);
  item.querySelector('h3').textContent = name;
  item.querySelector('p').textContent = description;
  item.querySelector('b').textContent = `$${price}`;
  item.querySelector('button').ariaLabel = `Add ${name}`;
  item.querySelector('button').onclick = () => addToCart({ product: name, quantity: 1 });
  document.querySelector('.products').append(item);
}
await showHelp('/shop/faq');
