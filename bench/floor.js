// The floor: reads and parses every JSON file below a folder, and does nothing else.
import { readdirSync, readFileSync } from 'node:fs';

function visit(folder) {
  for (const item of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${item.name}`;
    if (item.isDirectory()) visit(path);
    else if (item.name.endsWith('.json')) JSON.parse(readFileSync(path, 'utf8'));
  }
}

visit(process.argv[2]);
