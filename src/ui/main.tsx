import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import { createRoot } from 'react-dom/client';
import { startSaving } from '../store/saving.ts';
import { App } from './App.tsx';

startSaving();
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
