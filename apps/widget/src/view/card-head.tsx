/** @jsxImportSource preact */
import { Icon, type IconName } from './icon';

export const CardHead = ({ icon, title, note }: { icon: IconName; title: string; note?: string }) => (
  <div class="card-head">
    <span class="badge">
      <Icon name={icon} />
    </span>
    <div>
      <strong>{title}</strong>
      {note && <small>{note}</small>}
    </div>
  </div>
);
