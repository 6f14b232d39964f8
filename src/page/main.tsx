import { render } from 'preact';
import type { SiteData } from '../model/site.js';
import { App } from './app.js';
import './styles/base.css';
import './styles/widgets.css';
import './styles/comparison.css';
import './styles/audit.css';
import './styles/samples.css';

const data = JSON.parse(document.getElementById('data')?.textContent ?? '') as SiteData;
render(<App data={data} />, document.body.appendChild(document.createElement('div')));
