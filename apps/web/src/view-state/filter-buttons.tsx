import type { FilterName } from "@klogline/parser/model/filter-names";
import { CircleMinus, CirclePlus } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../ui/button.tsx";
import { type FilterMode, modeOf, withFilter } from "./filters.ts";
import { useView } from "./use-view.tsx";

interface FilterButtonsProps {
  name: FilterName;
  value: string;
  /** As in "Include this pattern". */
  label: string;
}

/** Include and exclude for one value. Pressing the one that is on lifts it. */
export function FilterButtons({ name, value, label }: FilterButtonsProps): ReactNode {
  const { view, update } = useView();
  const current = modeOf(view, name, value);
  const toggle = (mode: FilterMode): void =>
    update({ ...withFilter(view, name, value, mode === current ? null : mode), context: false });
  return (
    <>
      <IconButton label={`Include ${label}`} aria-pressed={current === "include"} onClick={() => toggle("include")}>
        <CirclePlus />
      </IconButton>
      <IconButton label={`Exclude ${label}`} aria-pressed={current === "exclude"} onClick={() => toggle("exclude")}>
        <CircleMinus />
      </IconButton>
    </>
  );
}
