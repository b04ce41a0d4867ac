/** Strokes on a 24-unit grid. */
const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  more: ring(5, 12, 0.8) + ring(12, 12, 0.8) + ring(19, 12, 0.8),
  settings: `M4 7h8M17 7h3M4 17h3M12 17h8${ring(14.5, 7, 2.5)}${ring(9.5, 17, 2.5)}`,
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  flip: "M8 19V5L4 9M16 5v14l4-4",
  flag: "M6 21V4c4-2 7 2 12 0v9c-5 2-8-2-12 0",
  draw: `${ring(12, 12, 9)}M8 10h8M8 14h8`,
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  book: "M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
  share: `${ring(6, 12, 2.5)}${ring(17, 6, 2.5)}${ring(17, 18, 2.5)}M8.5 11l6-3.5M8.5 13l6 3.5`,
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  user: `${ring(12, 8, 4)}M4 21c1-8 15-8 16 0`,
  users: `${ring(9, 8, 3.5)}M2 20c1-7 13-7 14 0M16 5c4 1 4 5 0 6.5M18 15c2 1 3.5 2 4 5`,
  computer: "M5 8h14v11H5zM12 8V4M9.5 12.5v2M14.5 12.5v2M2 12v3M22 12v3",
  phone: "M7 3h10v18H7zM11 17.5h2",
  clock: `${ring(12, 12, 9)}M12 7v5l3 2`,
  bell: "M4 18c2-2 2-4 2-8a6 6 0 0 1 12 0c0 4 0 6 2 8zM10 21h4",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3 5M17 6h3c0 3-1 5-3 5M12 15v5M8 20h8",
  search: `${ring(10.5, 10.5, 6.5)}M15.5 15.5L20 20`,
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 4L2.5 20h19zM12 10v4M12 17v.1",
  info: `${ring(12, 12, 9)}M12 11v5M12 8v.1`,
  sound: "M4 9v6h4l5 4V5L8 9zM17 8c2 2 2 6 0 8",
  mute: "M4 9v6h4l5 4V5L8 9zM17 10l4 4M21 10l-4 4",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${ring(12, 12, 2.5)}`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7v.1M4.5 12v.1M4.5 17v.1",
  block: `${ring(12, 12, 9)}M6 6l12 12`,
  board: "M4 4h16v16H4zM9 9h6v6H9zM12 4v5M12 15v5M4 12h5M15 12h5",
  star: "M12 3l2.6 6 6.4.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.4 9z",
};

export type IconName = keyof typeof PATHS;

/** Decoration only: the words beside it, or its button's label, carry the meaning. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
