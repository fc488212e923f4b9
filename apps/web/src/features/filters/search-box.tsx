import { parseComparison } from "@klogline/parser/model/fields";
import { CircleMinus, ListFilter, Regex, Search } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "../../ui/button.tsx";
import { useShortcut } from "../../ui/use-shortcut.ts";
import { useTypedText } from "../../ui/use-typed-text.ts";
import { type FilterLists, regexProblem, withFilter } from "../../view-state/filters.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./filter-bar.module.css";

/** The box holds the first text or, failing that, the first regular expression. Any others are chips. */
export function searchedBy(lists: FilterLists): "q" | "regex" | null {
  if (lists.q.length > 0) return "q";
  return lists.regex.length > 0 ? "regex" : null;
}

export function SearchBox(): ReactNode {
  const { view, update } = useView();
  const input = useRef<HTMLInputElement>(null);
  const problemId = useId();
  const held = searchedBy(view);
  const [chosen, setChosen] = useState<"q" | "regex">(held ?? "q");
  const name = held ?? chosen;
  const [text, setText] = useTypedText(held ? view[held][0]! : "", (typed) => search(name, typed));
  const problem = name === "regex" ? regexProblem(text) : null;
  useShortcut("/", () => input.current?.select());

  function search(by: "q" | "regex", typed: string): void {
    setChosen(by);
    if (by === "regex" && regexProblem(typed) !== null) return;
    update((now) => ({ [by]: [typed, ...now[by].slice(1)].filter(Boolean), asShown: true, context: false }), {
      gesture: "search",
    });
  }

  function toggleRegex(): void {
    const by = name === "q" ? "regex" : "q";
    // An invalid expression stays in the box to be mended, and meanwhile filters nothing.
    const kept = text === "" || (by === "regex" && regexProblem(text) !== null) ? [] : [text];
    const others = { q: view.q, regex: view.regex, [name]: view[name].slice(1) };
    // Other searches become chips of their own, or one of them would take this one's place in the box.
    const chips = { andQ: [...view.andQ, ...others.q], andRegex: [...view.andRegex, ...others.regex] };
    const change = { ...chips, q: [], regex: [], [by]: kept, asShown: true, context: false };
    flushSync(() => update(change, { gesture: "search" }));
    setChosen(by);
    setText(text);
    input.current?.focus();
  }

  function exclude(): void {
    update(withFilter(view, name, text, "exclude"));
    setText("");
    input.current?.focus();
  }

  function compare(): void {
    const withoutText = withFilter(view, name, text, null);
    update({ ...withoutText, ...withFilter(view, "compare", text.replace(/\s*([<>]=?)\s*/, "$1").trim(), "include") });
    setText("");
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter") search(name, text);
    // Browsers would empty the box.
    if (event.key === "Escape") event.preventDefault();
    // Leaving the box hands the keys back to the screen.
    if (event.key === "Escape" || (event.key === "Enter" && !problem)) input.current?.blur();
  }

  return (
    <div className={styles.search} data-invalid={problem !== null}>
      <Search />
      <input
        ref={input}
        type="search"
        aria-label="Search"
        aria-invalid={problem !== null}
        aria-describedby={problem ? problemId : undefined}
        placeholder={name === "q" ? "Search text" : "Regular expression"}
        spellCheck={false}
        autoComplete="off"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={onKeyDown}
      />
      {text === "" && <kbd>/</kbd>}
      {parseComparison(text) && (
        <IconButton label="Filter by this comparison" onClick={compare}>
          <ListFilter />
        </IconButton>
      )}
      {text !== "" && !problem && (
        <IconButton label="Exclude what matches" onClick={exclude}>
          <CircleMinus />
        </IconButton>
      )}
      <IconButton label="Regular expression" aria-pressed={name === "regex"} onClick={toggleRegex}>
        <Regex />
      </IconButton>
      {problem && (
        <p id={problemId} className={styles.searchProblem} role="alert">
          Invalid regular expression: {problem}
        </p>
      )}
    </div>
  );
}
