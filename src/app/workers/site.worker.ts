import { expose } from 'comlink';
import { SiteJobs } from './site.ts';

expose(new SiteJobs());
