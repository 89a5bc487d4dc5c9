"""Scripts that list what does not fit the screen, or can't be read or pressed."""

BOXES = """const boxes = (query) => [...document.querySelectorAll(query)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => [each, each.getBoundingClientRect()]);
  const inside = (a, b) => a.left >= b.left - 1 && a.top >= b.top - 1 && a.right <= b.right + 1 &&
    a.bottom <= b.bottom + 1;
  const apart = (a, b) => Math.max(b.left - a.right, a.left - b.right, b.top - a.bottom,
    a.top - b.bottom) > -0.1;
  const faults = [];"""
TABLE_FAULTS = f"""(mayFold) => {{ {BOXES}
  const felt = document.querySelector("main").getBoundingClientRect();
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");
  for (const [card, box] of boxes("main .card")) {{
    if (!inside(box, felt)) faults.push(card.ariaLabel);
  }}
  const piles = boxes(".pile, .browse");
  for (const [message, box] of boxes(".message, #counters, #clock, footer > *")) {{
    if (piles.some(([, pile]) => !apart(pile, box))) faults.push(`${{message.id}} covers a pile`);
  }}
  for (const [a, one] of piles) for (const [b, two] of piles) {{
    // The rows of a shape overlap, but leave each other's indices in view.
    const rows = [a, b].every((each) => each.matches(".overlapping")) &&
      Math.abs(one.top - two.top) >= 13;
    if (a !== b && !rows && !apart(one, two)) faults.push(`${{a.dataset.pile ?? a.id}} overlaps`);
  }}
  for (const [card, box] of boxes("[data-in^=t], [data-in^=r]")) {{
    const shown = (card.nextElementSibling?.getBoundingClientRect().top ?? box.bottom) - box.top;
    if (shown < 13 && !(mayFold && !card.parentElement.firstChild.hidden)) {{
      faults.push(`${{card.ariaLabel}} is unreadable`);
    }}
  }}
  return faults;
}}"""
# Of the dialog if one is open. A switch is pressed by its label, and a link in a sentence is text.
LEGIBILITY_FAULTS = f"""() => {{ {BOXES}
  const dialog = document.querySelector("dialog[open]"), scope = dialog ? "dialog" : "body";
  const controls =
    "button, a.btn, summary, label.row, input:not([role=switch]), .button, .deal-button";
  for (const [each, box] of boxes(`${{scope}} :is(${{controls}})`)) {{
    // Seven days across have only a seventh of the narrowest screen each.
    // So it is for the tray's thirteen ranks. The editor's places are cards, and can be stepped to.
    if (each.matches(".place")) continue;
    const least = each.matches(".card-tray *") ? 24 : each.matches(".days *") ? 42.5 : 43.5;
    if (Math.min(box.width, box.height) < least) faults.push(`small: ${{each.outerHTML}}`);
  }}
  for (const [each] of boxes(`${{scope}} *:not(#announcer *)`)) {{
    const texts = [...each.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    if (!texts.length && !each.dataset.text) continue;
    if (parseFloat(getComputedStyle(each).fontSize) < 12) faults.push(`tiny: ${{each.outerHTML}}`);
    const holder = each.closest("button, .pile, .backdrop, .message, header, footer, .body > *");
    for (const text of each.closest(".scroller") ? [] : texts) {{
      const range = new Range();
      range.selectNode(text);
      const box = range.getBoundingClientRect();
      const room = holder?.getBoundingClientRect() ?? box;
      const shown = dialog || inside(box, new DOMRect(0, 0, innerWidth, innerHeight));
      if (!shown || box.left < room.left - 1 || box.right > room.right + 1) {{
        faults.push(`cut off: ${{text.data}}`);
      }}
    }}
  }}
  return faults;
}}"""
# Text that has wrapped out of its place, and anything that has pushed a dialog wider.
OVERFLOWS = f"""() => {{ {BOXES}
  const labels = "#tools span, #today span, #deal, #counters li, #reminder";
  for (const [each, box] of boxes(labels)) {{
    const room = each.closest("#tools, header, #status, footer").getBoundingClientRect();
    if (!inside(box, room) || each.scrollHeight > room.height + 1) faults.push(each.textContent);
  }}
  const [name, deal] = boxes("h1 button, #deal");
  if (!apart(name[1], deal[1]) || deal[1].height > 46) faults.push(deal[0].textContent);
  for (const [each] of boxes("dialog .body, dialog .head, .message, .item, .btn, .segments")) {{
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`wide: ${{each.textContent}}`);
  }}
  return faults;
}}"""
