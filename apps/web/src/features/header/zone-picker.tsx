import { Check, ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Picker, PickerItem } from "../../ui/picker.tsx";
import { Popover } from "../../ui/popover.tsx";
import { isZone } from "../../ui/time-format.ts";
import { useView } from "../../view-state/use-view.tsx";
import { currentNameOf, findZones } from "./zone-names.ts";

const MOST_LISTED = 60;

export function ZonePicker(): ReactNode {
  const { zone } = useView().view;
  const trigger = (
    <Button variant="quiet" aria-label={`Display zone: ${zone}`}>
      {zone} <ChevronDown />
    </Button>
  );
  return (
    <Popover label="Display zone" trigger={trigger}>
      {(close) => <Zones onChosen={close} />}
    </Popover>
  );
}

function Zones({ onChosen }: { onChosen: () => void }): ReactNode {
  const { view, update } = useView();
  const [search, setSearch] = useState("");
  const own = currentNameOf(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const zones = findZones(search, ["UTC", ...[own].filter(isZone), view.zone]).slice(0, MOST_LISTED);

  function choose(zone: string): void {
    update({ zone });
    onChosen();
  }

  return (
    <Picker
      label="Find a city or an offset"
      search={search}
      onSearch={setSearch}
      footer={zones.length === 0 ? "No such zone. Try Berlin or +02:00." : "Changes only how times are shown."}
    >
      {zones.map((zone) => (
        <PickerItem key={zone} value={zone} onSelect={() => choose(zone)}>
          {zone} {zone === own && "(this device)"} {zone === currentNameOf(view.zone) && <Check />}
        </PickerItem>
      ))}
    </Picker>
  );
}
